package hivesh.connect;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.proxy.FaultProxy;
import hivesh.testing.Hivesh;
import hivesh.testing.Pty;
import hivesh.testing.TestServer;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Passwords, and what a failed connection says. */
class LoginIT {
    private final TestServer server = TestServer.shared();
    private final Hivesh hivesh = Hivesh.create();

    @Test
    void aPasswordWorksOnBothTransports() throws IOException {
        for (String url : List.of(server.url(), server.httpUrl())) {
            assertThat(Links.userAfterReattach(
                            hivesh,
                            url,
                            "-n",
                            "ann",
                            "-w",
                            server.passwordFile().toString()))
                    .isEqualTo("ann");
        }
    }

    @Test
    void thePromptRunsWithoutAWordFromTheJvm() {
        try (Pty terminal = Hivesh.connected().terminal()) {
            terminal.await("> ").enter("select 6 * 7;").await("42").await("> ").enter("!quit");
            assertThat(terminal.awaitExit()).isZero();
            assertThat(terminal.text()).doesNotContainIgnoringCase("warning");
        }
    }

    @Test
    void aWrongPasswordIsSentOnce() throws IOException {
        Assumptions.assumeTrue(server.isSandbox(), "needs a server that checks passwords");
        try (FaultProxy binary = new FaultProxy(server.url());
                FaultProxy http = new FaultProxy(server.httpUrl())) {
            Links.assertRefused(
                    hivesh,
                    List.of("-u", binary.url(), "-n", "ann", "-p", "hunter2"),
                    "refused the login of ann",
                    "-p or -w");
            Links.assertRefused(
                    hivesh, List.of("-u", http.url() + ";user=ann;password=hunter2"), "refused the login of ann");
            assertThat(binary.count("hunter2")).isOne();
            assertThat(http.count("Basic ")).isOne();
        }
    }

    @Test
    void aFailedConnectionSaysWhatToTry() throws IOException {
        Links.assertRefused(
                hivesh,
                List.of("-u", "jdbc:hive2://127.0.0.1:" + Links.freePort() + "/;password=hunter2"),
                "connection refused",
                "check the port");
        // With a hosts file, the JVM asks no name server.
        Links.assertRefused(
                hivesh.withEnv(
                        "HIVESH_JAVA_OPTS", "-Djdk.net.hosts.file=" + hivesh.write("hosts", "127.0.0.1 localhost")),
                List.of("-u", "jdbc:hive2://hive.invalid:10000/"),
                "unknown host hive.invalid");
        Links.assertRefused(hivesh, List.of("-u", "jdbc:mysql://127.0.0.1/x;password=hunter2"), "jdbc:hive2://");
        Links.assertRefused(hivesh, List.of("-u", server.url() + ";auth=browser"), "auth=browser is not supported");
        Links.assertRefused(
                hivesh, server.arguments(server.url().replace("/default", "/no_such_database")), "no_such_database");
        Links.assertRefused(
                hivesh,
                server.arguments("jdbc:hive2://127.0.0.1:" + server.httpPort() + "/"),
                "speaks HTTP",
                "transportMode=http");
        Links.assertRefused(
                hivesh, server.arguments(server.url() + ";transportMode=http;httpPath=cliservice"), "transportMode");
        Links.assertRefused(hivesh, server.arguments(server.url() + ";ssl=true"), "ssl");
    }

    @Test
    void aJsonWebTokenReachesTheDriver() throws IOException {
        try (FaultProxy proxy = new FaultProxy(server.httpUrl())) {
            Links.assertRefused(hivesh, List.of("-u", proxy.url() + ";auth=jwt;jwt=hunter2"), "refused");
            assertThat(proxy.count("Bearer hunter2")).isOne();
        }
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"NONE,''", "NOSASL,;auth=noSasl"})
    void serversThatCheckNothingStillLearnTheUser(String authentication, String option) throws IOException {
        try (TestServer open = TestServer.start(
                "open", Map.of("hive.server2.authentication", authentication, "sandbox.samples", "false"))) {
            assertThat(Links.userAfterReattach(hivesh, open.url() + option, "-n", "ann"))
                    .isEqualTo("ann");
            assertThat(hivesh.run("-u", open.httpUrl() + option, "-e", "select 6 * 7")
                            .out())
                    .contains("42");
        }
    }
}
