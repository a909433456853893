package hivesh.sandbox;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import javax.security.sasl.AuthenticationException;
import org.apache.hive.service.auth.PasswdAuthenticationProvider;

/** Lets in anyone who can read the folder's password file, under any user name. */
public final class PasswordCheck implements PasswdAuthenticationProvider {
    @Override
    public void Authenticate(String user, String password) throws AuthenticationException {
        String expected;
        try {
            expected = Files.readString(Path.of("password")).strip();
        } catch (IOException e) {
            throw new AuthenticationException("The sandbox cannot read its password", e);
        }
        if (expected.isEmpty()
                || password == null
                || !MessageDigest.isEqual(
                        expected.getBytes(StandardCharsets.UTF_8), password.getBytes(StandardCharsets.UTF_8))) {
            throw new AuthenticationException("Wrong password for the sandbox");
        }
    }
}
