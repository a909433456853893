package hivesh.connect.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hivesh.testing.TestServer;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
@Timeout(600)
class ServerPropertiesIT {
    private static final String SECURITY = "org.apache.hadoop.hive.ql.security.";

    @Test
    void authorizationAndTlsApplyToBothTransportsAcrossARestart(@TempDir Path directory) throws Exception {
        Path store = directory.resolve("server.p12");
        Process keytool = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "keytool")
                                .toString(),
                        "-genkeypair",
                        "-keyalg",
                        "RSA",
                        "-dname",
                        "CN=localhost",
                        "-ext",
                        "san=ip:127.0.0.1",
                        "-storepass",
                        "secret",
                        "-keystore",
                        store.toString())
                .start();
        assertThat(keytool.waitFor()).isZero();
        try (TestServer server = TestServer.start(
                "secured",
                Map.of(
                        "hive.server2.use.SSL",
                        "true",
                        "hive.server2.keystore.path",
                        store.toString(),
                        "hive.server2.keystore.password",
                        "secret",
                        "hive.security.authorization.enabled",
                        "true",
                        "hive.security.authorization.manager",
                        SECURITY + "authorization.plugin.sqlstd.SQLStdHiveAuthorizerFactory",
                        "hive.security.authenticator.manager",
                        SECURITY + "SessionStateUserAuthenticator"))) {
            server.restart();
            for (String url : List.of(server.url(), server.httpUrl())) {
                String secured = url + ";ssl=true;sslTrustStore=" + store + ";trustStorePassword=secret";
                try (Connection connection = DriverManager.getConnection(secured, "stranger", server.password())) {
                    assertThatThrownBy(() -> connection.createStatement().execute("select * from events"))
                            .hasMessageContaining("Permission denied");
                }
            }
        }
    }
}
