package hivesh.connect.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hivesh.config.Directories;
import hivesh.config.PrivateFiles;
import hivesh.testing.Await;
import hivesh.testing.Hivesh;
import hivesh.testing.Running;
import hivesh.testing.TestServer;
import java.sql.Connection;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Through the command line, each test with a sandbox of its own. */
@Timeout(600)
class SandboxLifecycleIT {
    private final Hivesh hivesh = Hivesh.create();
    private final Sandbox sandbox =
            new Sandbox(Directories.of(Map.of("HOME", hivesh.home().toString())), System.err::println);

    @AfterEach
    void stop() throws SandboxException {
        sandbox.stop();
    }

    @Test
    void racingCommandsGetOneServerWhoseDataSurvivesAStop() throws Exception {
        assertThat(hivesh.run("sandbox", "status").exitCode()).isEqualTo(1);
        try (Running first = hivesh.start("sandbox", "url");
                Running second = hivesh.start("sandbox", "url")) {
            assertThat(first.await().lines())
                    .isEqualTo(second.await().lines())
                    .containsExactly(sandbox.address().orElseThrow().url());
            assertThat(first.err() + second.err()).containsOnlyOnce("starting the sandbox");
        }
        assertThat(hivesh.run("sandbox", "status").lines()).anyMatch(line -> line.contains("jdbc:hive2://127.0.0.1:"));
        query("alter table categories rename to kept");

        hivesh.run("sandbox", "stop").lines();
        assertThat(sandbox.process()).isEmpty();
        assertThat(query("show tables; select name_zh from kept where category = 'tea'"))
                .containsExactly("events", "kept", "绿茶");
    }

    @Test
    @Tag("slow")
    void aKilledServerIsReplacedWithoutItsLocksAndResetBringsBackTheSamples() throws Exception {
        query("drop table categories");
        EndlessWrite.start(sandbox.start(), "default");
        ProcessHandle killed = sandbox.process().orElseThrow();
        killed.destroyForcibly();
        Await.until("the server to die", () -> sandbox.process().isEmpty());
        assertThat(query("show tables")).containsExactly("events", "locked");
        assertThat(query("show locks; " + String.join("; ", EndlessWrite.overwriteAndRead("default"))))
                .containsExactly("2");

        hivesh.run("sandbox", "reset").lines();
        assertThat(query("show tables")).containsExactly("categories", "events");
    }

    @Test
    @Tag("slow")
    void itStopsWhenIdleButNotUnderAConnectionOrARunningStatement() throws Exception {
        try (TestServer server =
                TestServer.start("idle", Map.of("sandbox.idle.seconds", "5", "sandbox.samples", "false"))) {
            try (Connection quiet = server.connect()) {
                Thread.sleep(7_000);
                assertThat(quiet.createStatement().execute("select 1")).isTrue();
            }

            // A client that dies in mid-statement, and leaves its session behind.
            try (Running client = hivesh.withArguments(server.arguments(server.httpUrl()))
                    .start(
                            "-e",
                            "select 'ready'; select reflect('java.lang.Thread', 'sleep', 15000L), count(*) from (select 1) t")) {
                client.awaitOut("ready");
                Thread.sleep(3_000);
            }
            Thread.sleep(7_000);
            assertThat(server.sandbox().address()).isPresent();

            Hivesh observer = hivesh.withEnv("XDG_DATA_HOME", server.dataHome());
            Await.until("the idle stop", () -> observer.run("sandbox", "status").exitCode() == 1);
        }
    }

    @Test
    void settingsThatWouldOpenItToTheNetworkAreRefused() throws Exception {
        PrivateFiles.write(sandbox.folder().resolve("server.properties"), "hive.server2.transport.mode=http\n");
        assertThatThrownBy(sandbox::start).hasMessageContaining("cannot change hive.server2.transport.mode");
    }

    @Test
    void dataOfAnotherFormatIsLeftAlone() throws Exception {
        PrivateFiles.write(sandbox.folder().resolve("data/format"), "3\n");
        assertThatThrownBy(sandbox::start).hasMessageContainingAll("has format 3", "sandbox reset");
        assertThat(sandbox.folder().resolve("data/format")).hasContent("3");
    }

    private List<String> query(String sql) {
        return hivesh.run("--sandbox", "--outputformat=tsv2", "--showHeader=false", "-e", sql)
                .lines();
    }
}
