package hivesh.connect;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.testing.Hivesh;
import hivesh.testing.TestServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("slow")
class TlsIT {
    @TempDir
    private static Path directory;

    private static TestServer server;
    private static String trust;

    private final Hivesh hivesh = Hivesh.create();

    @BeforeAll
    static void start() throws Exception {
        Path store = directory.resolve("server.p12");
        Links.run(new ProcessBuilder(
                System.getProperty("java.home") + "/bin/keytool",
                "-genkeypair",
                "-keyalg",
                "RSA",
                "-dname",
                "CN=hive.test",
                "-ext",
                "san=ip:127.0.0.1",
                "-storepass",
                "hunter2",
                "-keystore",
                store.toString()));
        trust = ";ssl=true;sslTrustStore=" + store + ";trustStorePassword=hunter2";
        server = TestServer.start(
                "tls",
                Map.of(
                        "hive.server2.use.SSL",
                        "true",
                        "hive.server2.keystore.path",
                        store.toString(),
                        "hive.server2.keystore.password",
                        "hunter2",
                        "sandbox.samples",
                        "false"));
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    static Stream<String> urls() {
        return Stream.of(server.url(), server.httpUrl());
    }

    @ParameterizedTest
    @MethodSource("urls")
    void aTrustedServerIsReattachedTo(String url) throws IOException {
        assertThat(Links.userAfterReattach(
                        hivesh,
                        url + trust,
                        "-n",
                        "ann",
                        "-w",
                        server.passwordFile().toString()))
                .isEqualTo("ann");
    }

    @ParameterizedTest
    @MethodSource("urls")
    void anythingElseIsRefusedByName(String url) throws IOException {
        Links.assertRefused(hivesh, server.arguments(url + ";ssl=true"), "is not trusted", "sslTrustStore");
        // In binary mode the driver skips this check on what it takes for loopback, as for a tunnel.
        Links.assertRefused(
                hivesh.withEnv(
                        "HIVESH_JAVA_OPTS",
                        "-Djava.net.preferIPv6Addresses=true -Djdk.net.hosts.file="
                                + hivesh.write("hosts", "127.0.0.1 localhost")),
                server.arguments(url.replace("127.0.0.1", "localhost") + trust),
                "is for another host name");
        Links.assertRefused(hivesh, server.arguments(url + trust + "x"), "trust or key store");
        Links.assertRefused(hivesh, server.arguments(url), "ssl");
    }
}
