package hivesh.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.testing.Hivesh;
import hivesh.testing.Hivesh.Result;
import hivesh.testing.Pty;
import hivesh.testing.TestServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What runs is what the user wrote, or nothing. */
class AsWrittenIT {
    private static final TestServer SERVER = TestServer.shared();

    private final Hivesh hivesh =
            Hivesh.connected().withArguments(List.of("--outputformat=tsv2", "--showHeader=false", "--advice=off"));

    @BeforeAll
    static void createDatabase() {
        SERVER.createDatabase("written");
    }

    @Test
    void aShortenedCommandTakesItsWholeStatementAndANoteIsNoPartOfOne() {
        Result result = hivesh.run("-e", """
                !wi a.b=c select n from (select explode(array(1, 2)) n) t
                where n = 2;
                select 1 as a
                # a note
                , 2 as b;
                """);

        assertThat(result.lines()).containsExactly("2", "1\t2");
    }

    @Test
    void aVariableThatNeitherSideKnowsStopsTheStatement() {
        SERVER.sql("create table written.p (a int) partitioned by (dt string)");

        Result result = hivesh.run(
                "--hivevar", "dya=1", "-e", "insert overwrite table written.p partition (dt='${day}') select 1");

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("${day} has no value; did you mean ${dya}?", "-e:1:49");
        assertThat(SERVER.sql("show partitions written.p")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "set hivevar:a=${b}; select '${a}'",
                "set mapreduce.job.queuename=${b}",
                "select '${env:NO_SUCH_NAME}'",
                "select '${hiveconf:no.such.key}'",
                "select '${a=b}'",
                "!with my.key=${b} select 1",
                "!export ${b}.csv select 1",
                "!sh echo out/${b}"
            })
    void soDoesOneInAnyOtherPlace(String script) {
        Result result = hivesh.run("-e", script);

        assertThat(result).returns(2, Result::exitCode).returns("", Result::out);
        assertThat(result.err()).contains("has no value");
    }

    @Test
    void whatTheServerKnowsOrIsMeantAsTextGoesThrough() {
        Result result = hivesh.run("-e", """
                set hivevar:early=${late}; set hivevar:late=1; set my.dir=/tmp/${user.name};
                select ${early}, '${system:file.separator}', '${hiveconf:hive.exec.parallel}' -- ${in.a.comment}
                ;
                set hive.variable.substitute=false; select '${off}'; set hive.variable.substitute=true;
                !set unbound-variables send
                select '${sent}';
                !set unbound-variables fail
                !sh for n in 1; do m=2; echo ${n}${m}${other:-3}${HOME} | cut -c1-3; done
                """);

        assertThat(result.lines()).containsExactly("1\t/\tfalse", "${off}", "${sent}", "123");
    }

    @Test
    void twoDashesInAPathOrAValueAreNotCut() throws IOException {
        Path kept = hivesh.write("a/file", "").getParent();
        Path removed = hivesh.write("a--b/file", "").getParent();

        Result result = hivesh.run(
                "--force",
                "-e",
                "set hivevar:v=x---y; set my.key=p--q; set my.key; select '${v}'; set a--b=1;"
                        + "dfs -rm -r -skipTrash " + removed);

        assertThat(result.out()).startsWith("my.key=p--q\nx---y\n");
        assertThat(result.err()).containsOnlyOnce("would take the -- in it for a comment");
        assertThat(kept).exists();
        assertThat(removed).doesNotExist();
    }

    @Test
    void aPrefixOfExportIsNotTakenForAnotherCommand() {
        Result result = hivesh.run("-e", "select 1;\n!expor a.csv");

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("could be !export, !exportedkeys");
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "server"})
    void aGlobOfFilesWithOneNameIsNotLoadedShort(String whose) throws IOException {
        hivesh.write("m1/f.tsv", "1\n");
        hivesh.write("m2/f.tsv", "2\n");
        SERVER.sql("create table if not exists written.loaded (a int)");

        Result result = hivesh.run(
                "--local-files=" + whose,
                "-e",
                "load data local inpath '" + hivesh.home() + "/m*/f.tsv' into table written.loaded");

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("several files called f.tsv");
    }

    @Test
    void aRecordedScriptDoesNotRunWithoutItsSecrets() {
        hivesh.run("-e", "!script r.sql\nselect '***', token from (select 'abc' token) t where token = 'abc';")
                .lines();

        assertThat(hivesh.run("-f", "r.sql").err()).contains("${secret} has no value");
        assertThat(hivesh.run("--hivevar", "secret=abc", "-f", "r.sql").lines()).containsExactly("***\tabc");
    }

    @Test
    void aRecordingHoldsWhatRanOnceAndReplacesNoFileUnasked() throws IOException {
        Path recording = hivesh.write("r.sql", "select 'older';\n");
        hivesh.write("part.sql", "select 1;");
        try (Pty terminal = hivesh.terminal()) {
            terminal.await("> ")
                    .enter("!script r.sql")
                    .await("Replace")
                    .enter("y")
                    .await("Recording to")
                    .await("> ");
            terminal.enter("drop table written.spared;")
                    .await("[y/N]")
                    .enter("n")
                    .await("Cancelled")
                    .await("> ");
            terminal.enter("source part.sql;").await("1 row").await("> ");
            terminal.enter("!script").await("Stopped");
        }
        assertThat(recording).hasContent("select 1;");
    }

    @Test
    void aSetWithoutItsEndStopsTheScriptBeforeAnyOfItRuns() {
        Result result = hivesh.run("-e", "select 1;\nset hivevar:day=1\nselect 2;");

        assertThat(result).returns(2, Result::exitCode).returns("", Result::out);
        assertThat(result.err()).contains("has no ;", "-e:2:17");
    }

    @Test
    void aMaskedStatementFromTheHistoryAsksFirst() {
        try (Pty terminal = hivesh.terminal()) {
            terminal.await("> ")
                    .enter("select 1 from (select 'abc' token) t where token = 'abc';")
                    .await("1 row")
                    .await("> ");
            terminal.send(Pty.UP)
                    .await("***")
                    .enter("")
                    .await("[y/N]")
                    .enter("")
                    .await("Cancelled");
        }
    }

    @Test
    void aFailedQueryLeavesNoOlderResultToExport() {
        try (Pty terminal = hivesh.terminal()) {
            terminal.await("> ").enter("select 1;").await("1 row").await("> ");
            terminal.enter("select nosuch;").await("error").await("> ");
            terminal.enter("!export a.csv").await("no whole result");
        }
    }

    @Test
    void aCrashCostsThePromptOneLineAndNotItsSession() {
        try (Pty terminal = hivesh.withEnv("HIVESH_JAVA_OPTS", "-Xmx64m").terminal()) {
            terminal.await("> ")
                    .enter("create temporary table kept (a int);")
                    .await("OK")
                    .await("> ");
            terminal.enter("source /dev/zero;").await("error: ").await("> ");
            terminal.enter("select * from kept;").await("0 rows");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"xx_XX", "xx_XX.GBK"})
    void textInAnArgumentArrivesOrIsRefusedUnderALocaleThatIsNotInstalled(String locale) throws IOException {
        assertThat(underLocale(locale, "\\350\\214\\266").lines()).containsExactly("茶");

        Result inGbk = underLocale(locale, "\\262\\350");
        assertThat(inGbk).returns(1, Result::exitCode).returns("", Result::out);
        assertThat(inGbk.err()).contains("is not UTF-8 text");
    }

    @Test
    void aCountThatHiveDoublesIsNotShown() {
        SERVER.sql("create table written.counted (a int)");

        Result result = hivesh.run(
                "-e",
                "insert into written.counted select n from (select 1) d lateral view explode(array(1, 2, 3)) t as n");

        assertThat(result.err()).startsWith("OK");
    }

    private Result underLocale(String locale, String octalBytes) throws IOException {
        String script = hivesh.write("run.sh", "exec \"$@\" -e \"select '$(printf '" + octalBytes + "')'\"")
                .toString();
        return hivesh.withCommand(Stream.concat(Stream.of("sh", script), hivesh.command().stream())
                        .toList())
                .withEnv("LANG", locale)
                .run();
    }
}
