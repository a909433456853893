package hivesh.connect;

import java.io.IOException;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;

/** Gives the driver fresh Kerberos credentials before each connection, from a keytab or the ticket cache. */
final class Kerberos {
    private static final String CONFIG_PROPERTY = "java.security.krb5.conf";

    private Kerberos() {}

    /** Reading them anew lets a session outlive its first ticket, and a kinit in another window take effect. */
    static synchronized void logIn(Endpoint endpoint) throws ConnectFailure {
        String config = System.getenv("KRB5_CONFIG");
        // kinit reads this variable and Java does not.
        if (config != null && System.getProperty(CONFIG_PROPERTY) == null) {
            System.setProperty(CONFIG_PROPERTY, config);
        }
        String keytab = endpoint.options().get(Endpoint.KEYTAB);
        if (keytab != null && (endpoint.user().isEmpty() || !Files.isReadable(Path.of(keytab)))) {
            throw new ConnectFailure(
                    endpoint.user().isEmpty()
                            ? "a keytab needs its principal; give it with -n"
                            : "cannot read the keytab " + keytab);
        }
        try {
            Configuration hadoop = new Configuration(false);
            hadoop.set("hadoop.security.authentication", "kerberos");
            UserGroupInformation.setConfiguration(hadoop);
            UserGroupInformation user = keytab == null
                    ? UserGroupInformation.getUGIFromTicketCache(null, null)
                    : UserGroupInformation.loginUserFromKeytabAndReturnUGI(endpoint.user(), keytab);
            if (!user.hasKerberosCredentials()) {
                throw noTicket(endpoint, null);
            }
            UserGroupInformation.setLoginUser(user);
        } catch (IOException | IllegalArgumentException e) {
            throw keytab == null ? noTicket(endpoint, e) : refusal(keytab, endpoint.user(), e);
        }
    }

    private static ConnectFailure noTicket(Endpoint endpoint, @Nullable Exception cause) {
        String reason = cause == null ? "" : " (" + Diagnosis.rootMessage(cause) + ")";
        return new ConnectFailure(
                ConnectFailure.Outlook.FINAL,
                "no Kerberos ticket for " + endpoint.address() + reason
                        + "; run kinit with a FILE: cache, or give --keytab",
                cause);
    }

    /** Only a KDC that is out of reach is worth another attempt; a wrong key counts as a wrong password. */
    private static ConnectFailure refusal(String keytab, String principal, Exception e) {
        boolean unreachable = ExceptionUtils.getRootCause(e) instanceof SocketException
                || ExceptionUtils.getRootCause(e) instanceof SocketTimeoutException;
        return new ConnectFailure(
                unreachable ? ConnectFailure.Outlook.MAY_PASS : ConnectFailure.Outlook.LOGIN_REFUSED,
                "cannot log in as " + principal + " from " + keytab + " ("
                        + Diagnosis.rootMessage(e).strip() + "); check it with klist -kt and kinit -kt",
                e);
    }
}
