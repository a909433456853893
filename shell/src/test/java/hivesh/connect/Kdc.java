package hivesh.connect;

import hivesh.testing.Await;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Assumptions;

/** MIT's KDC on loopback, with principals for the server and for one user. */
final class Kdc implements AutoCloseable {
    static final String REALM = "HIVESH.TEST";

    private static final Path PROGRAM = Path.of("/usr/sbin/krb5kdc");

    private final Path directory;
    private final Process process;

    Kdc(Path directory) throws IOException, InterruptedException {
        Assumptions.assumeTrue(Files.exists(PROGRAM), "needs krb5-kdc, krb5-admin-server and krb5-user");
        this.directory = directory;
        Files.writeString(config(), """
                [libdefaults]
                default_realm = %1$s
                dns_lookup_kdc = false
                dns_lookup_realm = false
                dns_canonicalize_hostname = false
                [realms]
                %1$s = {
                  kdc = 127.0.0.1:%2$d
                  kdc_listen = 127.0.0.1:%2$d
                  kdc_tcp_listen = 127.0.0.1:%2$d
                  database_name = %3$s/principals
                  key_stash_file = %3$s/stash
                }
                """.formatted(REALM, Links.freePort(), directory));
        Links.run(command("/usr/sbin/kdb5_util", "create", "-s", "-P", "master"));
        for (String principal : List.of("hive/localhost", "HTTP/localhost", "ann")) {
            Links.run(command("/usr/sbin/kadmin.local", "addprinc", "-randkey", principal));
            Links.run(command(
                    "/usr/sbin/kadmin.local",
                    "ktadd",
                    "-k",
                    keytab(principal.contains("/") ? "server" : principal),
                    principal));
        }
        process = command(PROGRAM.toString(), "-n").start();
    }

    Path config() {
        return directory.resolve("krb5.conf");
    }

    String keytab(String name) {
        return directory.resolve(name + ".keytab").toString();
    }

    /** Puts a ticket for the user in this cache. */
    void kinit(Path cache) {
        Await.until(
                "a ticket",
                () -> command("kinit", "-c", cache.toString(), "-kt", keytab("ann"), "ann")
                                .start()
                                .waitFor()
                        == 0);
    }

    @Override
    public void close() {
        process.destroy();
    }

    private ProcessBuilder command(String... words) {
        ProcessBuilder builder = new ProcessBuilder(words);
        builder.environment()
                .putAll(Map.of("KRB5_CONFIG", config().toString(), "KRB5_KDC_PROFILE", config().toString()));
        return builder;
    }
}
