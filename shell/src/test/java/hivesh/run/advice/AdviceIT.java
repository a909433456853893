package hivesh.run.advice;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.proxy.FaultProxy;
import hivesh.testing.Hivesh;
import hivesh.testing.Pty;
import hivesh.testing.TestServer;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Advice and its commands in the real shell, on a real server. */
class AdviceIT {
    private static final String USE = "use advice_shell;";
    private static final String SCAN = "select sum(id) from events";

    private final Hivesh hivesh = Hivesh.connected()
            .withArguments(List.of("--advice-min-size=1", "--outputformat=tsv2", "--showHeader=false"));

    @BeforeAll
    static void createTables() {
        TestServer.shared().createDatabase("advice_shell");
        TestServer.shared()
                .sql(
                        "use advice_shell",
                        "set hive.exec.dynamic.partition.mode=nonstrict",
                        "set hive.stats.column.autogather=false",
                        "create table events (id int, url string) partitioned by (pt string)",
                        "insert into events partition (pt) values (1, 'a', '0516'), (2, 'b', '0517')",
                        "create table copy (id int)",
                        "create table untouched (id int)");
    }

    @Test
    void batchIsQuietByDefaultAndFailOnStopsBeforeTheStatement() {
        assertThat(hivesh.run("-e", USE + "select id from events where id = null")
                        .err())
                .doesNotContain("warning");

        Hivesh.Result stopped = hivesh.run(
                "--fail-on=warning", "--force", "-e", USE + "select 1; insert into untouched " + SCAN + "; select 2");

        assertThat(stopped.exitCode()).isEqualTo(4);
        assertThat(stopped.out()).isEqualTo("1\n");
        assertThat(stopped.err())
                .contains(
                        "warning[no-partition-filter]: reads all 2 partitions of advice_shell.events (8 B)",
                        "= help: add a filter on pt");
        assertThat(TestServer.shared().sql("select * from advice_shell.untouched"))
                .isEmpty();
    }

    @Test
    void aFailedExplainIsSkippedUnlessTheRunIsGated() {
        String sql = USE + "select sum(nothing) from events";

        assertThat(hivesh.run("--advice=warn", "-e", sql).exitCode()).isEqualTo(2);
        assertThat(hivesh.run("--fail-on=error", "-e", sql))
                .matches(result -> result.exitCode() == 4 && result.err().contains("could not check it"));
    }

    @Test
    void showsTheWorstThreeAndLeavesTheStatementAlone() {
        Hivesh.Result result = hivesh.run(
                "--fail-on=error",
                "-e",
                USE
                        + "select id from events where pt = 517 and (id = null or id != null or url = null or id = 2) limit 1");

        assertThat(result.lines()).containsExactly("2");
        assertThat(result.err().lines().filter(line -> line.startsWith("warning[")))
                .hasSize(3);
        assertThat(result.err()).contains("1 more; !plan shows all");
    }

    @Test
    void thePromptChecksEachSetAndConfirmAsksFirst() {
        try (Pty terminal = hivesh.terminal()) {
            terminal.await("> ")
                    .enter("set mapreduce.reduce.tasks=3;")
                    .await("did you mean mapreduce.job.reduces?")
                    .await("OK");
            terminal.await("> ")
                    .enter("!set advice confirm")
                    .await("> ")
                    .enter(USE)
                    .await("OK");
            terminal.await("> ")
                    .enter("insert into untouched " + SCAN + ";")
                    .await("no-partition-filter")
                    .await("Run it anyway?")
                    .enter("n")
                    .await("not run");
            terminal.await("> ")
                    .enter("select id + 40 from events where id > 1;")
                    .await("Run it anyway?")
                    .enter("y")
                    .await("42");
            terminal.await("> ").enter("!why cross-join").await("When to ignore it");
        }
        assertThat(TestServer.shared().sql("select * from advice_shell.untouched"))
                .isEmpty();
    }

    @Test
    void aCostHintIsShownOnceForATable() {
        String write = "insert overwrite table copy select id from events where pt = '0517';";

        Hivesh.Result result = hivesh.run("--fail-on=error", "-e", USE + write + "select 1;" + write);

        assertThat(result.exitCode()).isZero();
        assertThat(result.err()).containsOnlyOnce("hint[uncompressed-output]");
    }

    /** At half a second a call, the questions before an EXPLAIN alone take longer than advice may. */
    @Tag("slow")
    @Test
    void adviceGivesUpOnASlowServerAndThenBacksOff() throws IOException {
        TestServer server = TestServer.shared();
        try (FaultProxy slow = new FaultProxy(server.url(), Duration.ofMillis(500))) {
            Hivesh.Result result = Hivesh.create()
                    .withArguments(server.arguments(slow.url()))
                    .run(
                            "--advice=warn",
                            "--outputformat=tsv2",
                            "--showHeader=false",
                            "-e",
                            "select id from advice_shell.events where id > 1;".repeat(3));

            assertThat(result.lines()).containsExactly("2", "2", "2");
            assertThat(result.err().lines().filter(line -> line.startsWith("Cost checks took over 2 s")))
                    .satisfiesExactly(
                            first -> assertThat(first).doesNotContain("min"),
                            second -> assertThat(second).contains("for 1 min"));
        }
    }

    @Test
    void planDrawsTheStagesWithSizesAndRunsNothing() {
        List<String> lines = hivesh.run("-e", USE + """
                !plan hive.stats.column.autogather=false insert into untouched
                select count(*) from events a join events b on a.id = b.id where b.pt = '0517';""").lines();

        assertThat(lines)
                .anyMatch(line ->
                        line.endsWith("─ advice_shell.events: 2 of 2 partitions, 2 files, 8 B  ! no-partition-filter"))
                .anyMatch(line -> line.endsWith("─ advice_shell.events: 1 of 2 partitions, 1 file, 4 B"))
                .anyMatch(line -> line.contains("inner map join"))
                .anyMatch(line -> line.contains("write advice_shell.untouched"));
        assertThat(TestServer.shared().sql("select * from advice_shell.untouched"))
                .isEmpty();
    }

    @Test
    void profileCountsRowsAndFiles() {
        List<String> lines = hivesh.run(
                        "-e",
                        USE + "!profile create table profiled as select id from events where id > 0 distribute by id;")
                .lines();

        assertThat(lines)
                .contains(
                        "Read advice_shell.events: 2 of 2 partitions, 2 files, 8 B",
                        "Wrote to advice_shell.profiled, which now has 1 file, 4 B");
        Assumptions.assumeTrue(TestServer.shared().majorVersion() >= 4, "older local servers keep no log");
        assertThat(lines)
                .anyMatch(line -> line.matches("Map 1 +\\d .* 2"))
                .anyMatch(line -> line.matches("Reducer 2 .* 2 +\\d"));
    }

    @Test
    void presetsAndWithLeaveTheSessionAsItWas() {
        List<String> lines = hivesh.run("-e", """
                set hive.exec.parallel=true;
                !preset more-maps
                !preset merge-small-files
                !settings
                !preset off
                !with hive.mapred.mode=nonstrict hive.query.name=scoped select '${hiveconf:hive.query.name}';
                select 'then';
                !settings
                set hive.query.name;
                """).lines();

        assertThat(lines)
                .contains("set tez.grouping.max-size=33554432;", "hive.merge.tezfiles\ttrue\tfalse", "scoped")
                .noneMatch(line -> line.contains("mapredfiles"));
        assertThat(lines.subList(lines.indexOf("then") + 1, lines.size()))
                .containsExactly("hive.exec.parallel\ttrue\tfalse", "hive.query.name is undefined");
    }

    @Test
    void lintFollowsTheScriptWritesNothingAndNamesItsGaps() throws IOException {
        hivesh.write("a.sql", USE + """

                set hivevar:table=events;
                drop table copy;
                create table copy as select sum(id) n from ${table};
                select sum(n) from copy;
                create table later (n bigint);
                insert into later select sum(id) from events;
                select sum(id) from events where pt >= '${day}';
                select sum(id) from ${unbound};
                """);
        TestServer server = TestServer.shared();

        Hivesh.Result result = Hivesh.in(hivesh.home())
                .withArguments(List.of("lint", "--advice-min-size=1"))
                .withArguments(server.arguments(server.url()))
                .run("a.sql");

        assertThat(result.exitCode()).isEqualTo(4);
        assertThat(result.out().lines().filter(line -> line.contains("-->")))
                .containsExactly(" --> a.sql:3:12", " --> a.sql:4:44", " --> a.sql:7:39");
        assertThat(result.err())
                .contains(
                        "a.sql:5:1: no cost checks: the script has yet to create advice_shell.copy",
                        "a.sql:8:1: some sizes are not known: ${day} has no value",
                        "a.sql:9:1: no cost checks: ${unbound} has no value")
                .doesNotContain("not checked:");
        assertThat(server.sql("show tables in advice_shell")).contains("copy").doesNotContain("later");
    }
}
