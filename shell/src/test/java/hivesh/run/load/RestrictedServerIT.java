package hivesh.run.load;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.testing.ClientMachine;
import hivesh.testing.Hivesh;
import hivesh.testing.Hivesh.Result;
import hivesh.testing.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A server with SQL-standard authorization, which refuses {@code dfs}, and that also refuses MR. */
@Tag("slow")
class RestrictedServerIT {
    private static TestServer server;

    @BeforeAll
    static void start() {
        server = TestServer.start(
                "restricted-loads",
                Map.of(
                        "sandbox.samples", "false",
                        "hive.security.authorization.enabled", "true",
                        "hive.security.authorization.manager",
                                "org.apache.hadoop.hive.ql.security.authorization.plugin.sqlstd.SQLStdHiveAuthorizerFactory",
                        "hive.security.authenticator.manager",
                                "org.apache.hadoop.hive.ql.security.SessionStateUserAuthenticator",
                        "hive.conf.restricted.list", "hive.execution.engine"));
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void loadsFilesThatTheUserOwnsOnTheServer() throws IOException {
        ClientMachine client = ClientMachine.connectedTo(server, "default");
        client.write("in/a.txt", "head\n1\n");
        client.write("in/b.txt", "head\n2\n");

        Result result = client.hivesh()
                .run(
                        "--upload=sql",
                        "-e",
                        "create table t (n int) tblproperties ('skip.header.line.count'='1');"
                                + "load data local inpath 'in' overwrite into table t; select n from t");

        assertThat(result.lines()).containsExactlyInAnyOrder("1", "2");
        assertThat(result.err()).contains("The server refuses MR, so the load runs on Tez.");
        assertThat(client.hivesh().run("-e", "!doctor t").out()).contains("files       2", "could not be listed");
    }

    @Test
    void importsForAnyUserButLoadsOnlyForTheOwnerOfTheFiles() throws IOException {
        ClientMachine client = ClientMachine.connectedTo(server, "default");
        client.write("a.csv", "n\n1\n");
        List<String> command = new ArrayList<>(client.hivesh().command());
        command.set(command.indexOf("-n") + 1, "analyst");

        Result result = client.hivesh()
                .withCommand(command)
                .run(
                        "--upload=sql",
                        "-e",
                        "!import a.csv sent\nselect * from sent; create table u (s string); load data local inpath 'a.csv' into table u");

        assertThat(result.out()).isEqualTo("1\n");
        assertThat(result.err()).contains("Permission denied", "!import needs no such right");
    }

    @Test
    void namesMissingPartitionsFromTheErrorAlone() throws IOException {
        Hivesh hivesh = Hivesh.create().withArguments(server.arguments(server.url()));
        Path root = Files.createDirectories(hivesh.home().resolve("table"));
        server.sql(
                "create external table gaps (s string) partitioned by (d int) location 'file:" + root + "'",
                "alter table gaps add partition (d=1) partition (d=2)");
        Files.writeString(root.resolve("d=1/0"), "a\n");
        Files.delete(root.resolve("d=2"));

        assertThat(hivesh.run("--missing-partitions=skip", "-e", "select max(s) from gaps")
                        .err())
                .contains("default.gaps has no directory for d=2", "refuses MR", "drop if exists");
    }
}
