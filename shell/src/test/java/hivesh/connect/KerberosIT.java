package hivesh.connect;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.testing.Hivesh;
import hivesh.testing.TestServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class KerberosIT {
    private static final String PRINCIPAL = ";principal=hive/_HOST@" + Kdc.REALM;

    @TempDir
    private static Path directory;

    private static Kdc kdc;
    private static TestServer server;

    private final Hivesh home = Hivesh.create();
    private final Path cache = home.home().resolve("tickets");
    private final Hivesh hivesh = home.withEnv("KRB5_CONFIG", kdc.config()).withEnv("KRB5CCNAME", "FILE:" + cache);

    @BeforeAll
    static void start() throws Exception {
        kdc = new Kdc(directory);
        kdc.kinit(directory.resolve("first"));
        String key = "hive.server2.authentication";
        server = TestServer.start(
                "kerberos",
                Map.of(
                        "system.java.security.krb5.conf",
                        kdc.config().toString(),
                        "hadoop.security.authentication",
                        "kerberos",
                        "yarn.resourcemanager.principal",
                        "hive/localhost@" + Kdc.REALM,
                        key,
                        "KERBEROS",
                        key + ".kerberos.principal",
                        "hive/localhost@" + Kdc.REALM,
                        key + ".kerberos.keytab",
                        kdc.keytab("server"),
                        key + ".spnego.principal",
                        "HTTP/localhost@" + Kdc.REALM,
                        key + ".spnego.keytab",
                        kdc.keytab("server"),
                        "sandbox.samples",
                        "false"));
    }

    @AfterAll
    static void stop() {
        try (Kdc closing = kdc;
                TestServer alsoClosing = server) {
            // Either is null if the start failed before it.
        }
    }

    @Test
    void aKeytabAndATicketCacheBothLogInAndReattach() throws IOException {
        for (String url : urls()) {
            assertThat(Links.userAfterReattach(hivesh, url + PRINCIPAL, "-n", "ann", "--keytab", kdc.keytab("ann")))
                    .isEqualTo("ann");
        }
        kdc.kinit(cache);
        for (String url : urls()) {
            assertThat(Links.userAfterReattach(hivesh, url + PRINCIPAL)).isEqualTo("ann");
        }
    }

    @Test
    void aFailedLoginSaysWhatToTry() {
        for (String url : urls()) {
            Links.assertRefused(hivesh, List.of("-u", url + PRINCIPAL), "no Kerberos ticket", "kinit");
        }
        String url = urls().getFirst();
        Links.assertRefused(hivesh, List.of("-u", url), "wants Kerberos", "principal=");
        Links.assertRefused(
                hivesh,
                List.of("-u", url + PRINCIPAL, "-n", "bo", "--keytab", kdc.keytab("ann")),
                "cannot log in as bo");
        kdc.kinit(cache);
        Links.assertRefused(
                hivesh,
                List.of("-u", url + ";principal=other/_HOST@" + Kdc.REALM),
                "the KDC gave no ticket for other/");
    }

    private static List<String> urls() {
        return Stream.of(server.url(), server.httpUrl())
                .map(url -> url.replace("127.0.0.1", "localhost"))
                .toList();
    }
}
