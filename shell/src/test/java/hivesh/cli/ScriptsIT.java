package hivesh.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.testing.Hivesh;
import hivesh.testing.Hivesh.Result;
import hivesh.testing.Pty;
import hivesh.testing.Running;
import hivesh.testing.TestServer;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;

/** Scripts as people write and save them, and what a scheduler sees of their failures. */
class ScriptsIT {
    private final Hivesh hivesh =
            Hivesh.connected().withArguments(List.of("--outputformat=tsv2", "--showHeader=false", "--silent"));

    @Test
    void everyWayInSplitsAlike() throws IOException {
        String script = """
                -- nightly
                select 41+1;
                select 'a'; -- one
                select 7 -- buyer's id
                ;
                select 3 as x, -- was 2;
                4 as y;
                select "p;q", 'r;s';
                select 1 as `a;b`;
                # Beeline's comment; it's
                select /* it's; fine */ 2;
                -- tune
                set hivevar:k=5;
                select ${k};
                select
                \t1,\tlength('a\tb');
                select 9""";
        List<String> expected = List.of("42", "a", "7", "3\t4", "p;q\tr;s", "1", "2", "5", "1\t3", "9");
        hivesh.write("a.sql", script);
        hivesh.write("windows.sql", "\uFEFF" + script.replace("\n", "\r\n"));

        assertThat(hivesh.withInput(script).run().lines()).isEqualTo(expected);
        assertThat(hivesh.run("-i", "a.sql", "-e", script, "-f", "windows.sql", "-e", "  source a.sql;")
                        .lines())
                .isEqualTo(Collections.nCopies(4, expected).stream()
                        .flatMap(List::stream)
                        .toList());
    }

    @Test
    void textIsUtf8WhateverTheLocale() throws IOException {
        hivesh.write("tea.sql", "select '茶', length('茶');");
        Files.writeString(hivesh.home().resolve("wide.sql"), "\uFEFFselect '茶', 2;", StandardCharsets.UTF_16LE);
        // The test's own JVM may not be able to pass such an argument.
        List<String> command = new ArrayList<>(List.of("sh", "-c", "exec \"$@\" -e \"$(cat tea.sql)\"", "sh"));
        command.addAll(hivesh.command());
        assertThat(hivesh.withCommand(command)
                        .withEnv("LC_ALL", "C")
                        .run("-f", "tea.sql", "-f", "wide.sql")
                        .lines())
                .containsExactly("茶\t1", "茶\t2", "茶\t1");
    }

    @Test
    void nothingOfAnUnreadableScriptRuns() throws IOException {
        Files.writeString(hivesh.home().resolve("gbk.sql"), "select 1;\nselect '茶';", Charset.forName("GBK"));
        hivesh.write("quote.sql", "select 1;\n\nselect 'a;");
        hivesh.write("comment.sql", "select 1;\n/* select 2;");

        assertFails(hivesh.run("-f", "gbk.sql"), "gbk.sql:2", "--encoding");
        assertFails(hivesh.run("-f", "quote.sql"), "quote.sql:3:8", "quote is never closed");
        assertFails(hivesh.run("-f", "comment.sql"), "comment.sql:2:1", "comment is never closed");
        assertThat(hivesh.run("--encoding=GBK", "-f", "gbk.sql").lines()).containsExactly("1", "茶");
    }

    @Test
    void anErrorShowsItsPlaceInTheFileAndNoTrace() throws IOException {
        hivesh.write("a.sql", "set a=1;\n\n-- note\nselect 1,\n  2\nfrom no_such_table;\nselect 3;");
        Result result = hivesh.run("-f", "a.sql");
        assertFails(result, "Table not found", "a.sql:6:6", "6 | from no_such_table;\n  |      ^");
        assertThat(result.err()).doesNotContain("\tat ", ".java:", "Error while compiling statement");
        assertThat(hivesh.run("--verbose", "-f", "a.sql").err()).contains("Error while compiling statement");
    }

    @Test
    void aFailureStopsTheRunUnlessForcedAndAlwaysShowsInTheExitCode() throws IOException {
        hivesh.write("bad.sql", "selec 1;");
        assertFails(hivesh.run("-i", "bad.sql", "-e", "select 2"), "bad.sql:1:1");
        assertThat(hivesh.run("--force", "-f", "bad.sql", "-e", "select 2"))
                .returns(2, Result::exitCode)
                .returns("2\n", Result::out);
    }

    @Test
    void limitsAreRefusedByName() throws IOException {
        hivesh.write("loop.sql", "source loop.sql; source loop.sql;");
        hivesh.write("huge.sql", "select 1;\nselect '" + "x".repeat(17 << 20) + "';");
        assertFails(hivesh.run("--force", "-f", "loop.sql"), "nested more than 32");
        assertFails(hivesh.run("-f", "huge.sql"), "16 MB", "huge.sql:2:1");
    }

    @Test
    void valuesArriveWhole() {
        TestServer server = TestServer.shared();
        Result result = Hivesh.create()
                .withArguments(server.arguments(server.url() + "#tag=a--b"))
                .withEnv("TZ", "America/New_York")
                .run(
                        "--hivevar",
                        "w=2=2",
                        "-hiveconf",
                        "my.key=x y",
                        "--outputformat=csv2",
                        "--showHeader=false",
                        "-e",
                        "select '${tag}', '${w}', '${hiveconf:my.key}', timestamp '2025-03-09 02:30:00', 'x,y', 'say \"hi\"', 'l1\\nl2'");
        assertThat(result.lines())
                .containsExactly("a--b,2=2,x y,2025-03-09 02:30:00.0,\"x,y\",\"say \"\"hi\"\"\",\"l1", "l2\"");
    }

    @Test
    void jsonLosesNothing() {
        assertThat(hivesh.run(
                                "--outputformat=jsonl",
                                "-e",
                                "select cast(null as string) a, 'NULL' b, '' c, unhex('00FF0A') d")
                        .lines())
                .containsExactly("{\"a\":null,\"b\":\"NULL\",\"c\":\"\",\"d\":\"AP8K\"}");
    }

    @Test
    void aProgramCanFeedStatementsAndReadTheirResultsInTurn() {
        try (Running running = hivesh.start()) {
            running.send("select 'first';\n").awaitOut("first").send("\nselect nope;\n");
            assertThat(running.await().err()).contains("stdin:3:8");
        }
    }

    @Test
    void aFullDiskIsNeverSuccess() {
        Assumptions.assumeTrue(Files.exists(Path.of("/dev/full")));
        Result result = inShell("\"$@\" >/dev/full").run("-e", "select 1");
        assertThat(result.exitCode()).isEqualTo(3);
        assertThat(result.err()).contains("the output is incomplete");
    }

    @Test
    void aClosedPipeEndsTheRunAndTheScript() {
        Result result = inShell("{ \"$@\"; echo \"exit $?\" >&2; } | head -1")
                .run(
                        "-e",
                        "select repeat('x', 500) from (select explode(split(space(20000), ' '))) t",
                        "-e",
                        "!sh touch later");
        assertThat(result.lines()).containsExactly("x".repeat(500));
        assertThat(result.err()).isEqualTo("exit 141\n");
        assertThat(hivesh.home().resolve("later")).doesNotExist();
    }

    @Test
    void aBackgroundJobNeverStopsForTheTerminal() {
        try (Pty terminal = inShell("set -m; nohup \"$@\" >out 2>err & wait $!; echo \"exit $?\"")
                .terminal("-e", "select 6*7")) {
            terminal.await("exit 0");
        }
        assertThat(hivesh.home().resolve("out")).hasContent("42");
    }

    @Test
    void badUsageNamesTheCause() {
        assertThat(Hivesh.create().run("--showHeder=false"))
                .returns(1, Result::exitCode)
                .extracting(Result::err)
                .asString()
                .contains("--showHeader");
        assertThat(Hivesh.create().run("-e", "select 1"))
                .returns(1, Result::exitCode)
                .extracting(Result::err)
                .asString()
                .contains("-u jdbc:hive2://", "--sandbox");
        assertThat(hivesh.run("-f", "missing.sql"))
                .returns(1, Result::exitCode)
                .extracting(Result::err)
                .asString()
                .contains("missing.sql");
    }

    private Hivesh inShell(String script) {
        return hivesh.withCommand(List.of("bash", "-c", script, "bash")).withArguments(hivesh.command());
    }

    private static void assertFails(Result result, String... messages) {
        assertThat(result.err()).contains(messages);
        assertThat(result).returns(2, Result::exitCode).returns("", Result::out);
    }
}
