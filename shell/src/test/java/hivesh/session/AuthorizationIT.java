package hivesh.session;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.proxy.Fault;
import hivesh.proxy.FaultProxy;
import hivesh.testing.Await;
import hivesh.testing.Hivesh;
import hivesh.testing.Hivesh.Result;
import hivesh.testing.Running;
import hivesh.testing.TestServer;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Under SQL-standard authorization, which refuses {@code dfs} and many settings, those that survival rests on too. */
@Tag("slow")
class AuthorizationIT {
    private static final String SECURITY = "org.apache.hadoop.hive.ql.security.";
    private static final String ADVICE = "an administrator can add";

    private static final String ALLOW_LIST = "hive.security.authorization.sqlstd.confwhitelist.append";
    private static final String FULL_SCAN = "reads all 6 partitions of default.events (12 B)";

    private static TestServer server;

    @BeforeAll
    static void start() {
        server = TestServer.start(
                "authorized",
                Map.of(
                        "hive.security.authorization.enabled", "true",
                        "hive.security.authorization.manager",
                                SECURITY + "authorization.plugin.sqlstd.SQLStdHiveAuthorizerFactory",
                        "hive.security.authenticator.manager", SECURITY + "SessionStateUserAuthenticator",
                        "hadoop.proxyuser.scheduler.hosts", "127.0.0.1",
                        "hadoop.proxyuser.scheduler.users", "ann",
                        "sandbox.samples", "false"));
        server.sql(
                "create table events (id int) partitioned by (pt int)",
                "insert into events partition (pt) values (1, 1), (2, 2), (3, 3), (4, 4), (5, 5), (6, 6)",
                "create table copy (id int)");
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void aBinarySessionIsRestoredAndTheRemedyIsNamedOnce() throws Exception {
        try (Rig rig = Rig.on(Wire.BINARY, server);
                Running running = rig.hivesh().start()) {
            running.send("set hivevar:k=5; set hive.execution.engine=mr; select 1;\n")
                    .awaitErr("1 row");
            SavedSession first = rig.liveSession();
            rig.proxy().reset();
            Await.until("the server to end the session", () -> !rig.exists(first));
            Result result =
                    running.send("select ${k}; set hive.execution.engine;\n").await();
            assertThat(result.lines()).containsExactly("1", "5", "hive.execution.engine=mr");
            assertThat(result.err()).containsOnlyOnce(ADVICE).contains("opened a new one");
            assertThat(rig.hivesh().run("-e", "!detach").err())
                    .contains("cannot be detached")
                    .doesNotContain(ADVICE);
        }
    }

    @Test
    void anHttpSessionSurvivesAsEver() throws IOException {
        try (Rig rig = Rig.on(Wire.HTTP, server)) {
            rig.proxy().inject(Fault.LOSE_ANSWER, "select 7", "GetOperationStatus");
            Result result = rig.hivesh().run("-e", "create temporary table kept (a int); select 7; select * from kept");
            assertThat(result.lines()).containsExactly("7");
            assertThat(result.err()).contains("re-attached").doesNotContain(ADVICE);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aWriteIsStillNeverSentTwice(Wire wire) throws IOException {
        try (Rig rig = Rig.on(wire, server)) {
            rig.proxy().inject(Fault.LOSE_ANSWER, "add columns");
            Result result = rig.hivesh()
                    .run(
                            "-e",
                            "create table once_" + wire + " (a int); alter table once_" + wire
                                    + " add columns (b int)");
            assertThat(result.exitCode()).isEqualTo(3);
            assertThat(rig.proxy().count("add columns")).isOne();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aProxyUserHoldsAcrossABreakAndOnlyForThoseAllowed(Wire wire) throws IOException {
        try (FaultProxy proxy = new FaultProxy(wire.url(server))) {
            Hivesh hivesh = Hivesh.create()
                    .withArguments(List.of(
                            "-u",
                            proxy.url() + ";hive.server2.proxy.user=ann",
                            "-w",
                            server.passwordFile().toString(),
                            "--outputformat=tsv2",
                            "--showHeader=false"));
            proxy.inject(Fault.LOSE_REQUEST, "current_user", "current_user");
            assertThat(hivesh.run("-n", "scheduler", "-e", "select current_user(); select current_user()")
                            .lines())
                    .containsExactly("ann", "ann");
            assertThat(proxy.hasStruck()).isTrue();
            assertThat(hivesh.run("-n", "bo", "-e", "select 1").err()).contains("proxy privilege");
        }
    }

    @Test
    void adviceAndTemplatesKnowSizesWithoutDfs() throws IOException {
        Hivesh hivesh = analyst();
        hivesh.write("scan.sql", "select sum(id) from events;");

        Result result = hivesh.run("--fail-on=error", "-e", """
                select sum(id) from events;
                !plan select sum(id) from events where pt > 1;
                !profile insert into copy select id from events where pt = 1;
                !template distribute-by-rand insert into copy select id from events
                """);

        assertThat(result.exitCode()).isZero();
        assertThat(result.err()).contains(FULL_SCAN, "Writes 1 file for 12 B of input");
        assertThat(result.out())
                .contains(
                        "5 of 6 partitions, 5 files, about 10 B", "Map 1 ", "default.copy, which now has 1 file, 2 B");
        assertThat(subcommand(hivesh, "lint", "--advice-min-size=1", "scan.sql").out())
                .contains(FULL_SCAN);
        assertThat(subcommand(hivesh, "doctor", "events").out()).contains("12 B", "needs the right to run dfs");
    }

    @Test
    void aRefusedSettingIsNamedWithTheRemedy() throws IOException {
        Hivesh hivesh = analyst();
        hivesh.write("set.sql", "set mapreduce.job.priority=HIGH; select sum(id) from events;");

        Result result = hivesh.run("--force", "-e", """
                !with mapreduce.job.reduces=2 select 1;
                !with mapred.reduce.tasks=2 select 2;
                """);

        assertThat(result.out()).isEqualTo("2\n");
        assertThat(result.err())
                .contains("refuses the setting mapreduce.job.reduces", ALLOW_LIST, "older name, mapred.reduce.tasks");
        assertThat(subcommand(hivesh, "lint", "set.sql").err())
                .contains("not checked: the server refuses the setting mapreduce.job.priority", ALLOW_LIST);
    }

    @Test
    void aPresetIsAppliedWholeOrNotAtAll() {
        Result result = analyst().run("--force", "-e", """
                set hive.execution.engine=mr;
                !preset parallel
                !preset merge-small-files
                !settings
                """);

        assertThat(result.err())
                .contains("merge-small-files is not applied: the server refuses the setting hive.input.format");
        assertThat(result.out()).contains("hive.exec.parallel\ttrue\tfalse").doesNotContain("hive.merge");
    }

    private static Hivesh analyst() {
        return Hivesh.create()
                .withArguments(server.arguments(server.url()))
                .withArguments(List.of("--advice-min-size=1", "--outputformat=tsv2", "--showHeader=false"));
    }

    private static Result subcommand(Hivesh user, String name, String... arguments) {
        return Hivesh.in(user.home())
                .withArguments(List.of(name))
                .withArguments(server.arguments(server.url()))
                .run(arguments);
    }
}
