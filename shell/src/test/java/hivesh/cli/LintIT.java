package hivesh.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.advice.Rules;
import hivesh.testing.Hivesh;
import hivesh.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.ObjectMapper;

/** The commands that work on files, with no server. */
class LintIT {
    private final Hivesh hivesh = Hivesh.create();

    @Test
    void reportsFindingsAsJsonAndSaysWhatItCouldNotCheck() throws IOException {
        hivesh.write("jobs/daily/a.hql", "select 1;\nselect * from t where x = null;\nselect a, from t;");
        hivesh.write("jobs/notes.txt", "not SQL");

        Hivesh.Result result = hivesh.run("lint", "--format=json", "jobs");

        assertThat(result.exitCode()).isEqualTo(4);
        assertThat(new ObjectMapper().readTree(result.out()))
                .map(found -> Stream.of("rule", "severity", "file", "line", "column", "fix")
                        .map(key -> found.get(key).asString("null"))
                        .toList())
                .containsExactly(
                        List.of("never-true", "warning", "jobs/daily/a.hql", "2", "23", "unsafe"),
                        List.of("syntax-error", "error", "jobs/daily/a.hql", "3", "9", "null"));
        assertThat(result.err()).contains("cost rules were not checked");
    }

    @Test
    void theConfigFileAndTheThresholdDecideTheExitCode() throws IOException {
        Hivesh piped = hivesh.withInput("select * from t where x = null;");
        assertThat(piped.run("lint", "--fail-on=error", "-").lines())
                .anyMatch(line -> line.startsWith("warning[never-true]"));

        hivesh.write(".config/hivesh/config.toml", "ignore-rules = [\"never-true\"]\n");
        assertThat(piped.run("lint", "-").lines()).isEmpty();
        assertThat(piped.run("lint", "--ignore-rules=never-ture", "-").err()).contains("did you mean never-true?");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, true", "UTF-16LE, true", "GBK, false"})
    void fixKeepsEncodingLineEndsCommentsPermissionsAndLinks(String encoding, boolean marked) throws IOException {
        String text = (marked ? "\uFEFF" : "") + "-- 日报；\r\nselect  a，b from t where x = null；\r\nselect '；';";
        Path file = Files.write(hivesh.home().resolve("a.sql"), text.getBytes(encoding));
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-----"));
        Path link = Files.createSymbolicLink(hivesh.home().resolve("link.sql"), file);

        assertThat(hivesh.run("lint", "--fix", "--encoding=" + (marked ? "UTF-8" : encoding), "link.sql")
                        .out())
                .contains("never-true");

        assertThat(file)
                .hasBinaryContent(
                        text.replace("a，b", "a,b").replace("null；", "null;").getBytes(encoding));
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rwxr-----");
        assertThat(link).isSymbolicLink();
    }

    @Test
    void fixLeavesAFileWithOtherHardLinksAlone() throws IOException {
        Path file = hivesh.write("a.sql", "select a，b from t;");
        Path link = Files.createLink(hivesh.home().resolve("b.sql"), file);

        Hivesh.Result result = hivesh.run("lint", "--fix", "a.sql");

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("hard links");
        assertThat(Files.isSameFile(file, link)).isTrue();
    }

    @Test
    void fixLeavesAFileAloneWhoseOwnerItCannotKeep() throws IOException {
        Assumptions.assumeTrue(
                System.getProperty("user.name").equals("root"), "only root can make another user's file");
        Path file = hivesh.write("a.sql", "select a，b from t;");
        Files.setAttribute(file, "unix:uid", 12345);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw-rw-"));
        List<String> withoutChown = Stream.concat(
                        Stream.of("setpriv", "--bounding-set=-chown"), hivesh.command().stream())
                .toList();

        assertThat(hivesh.withCommand(withoutChown)
                        .run("lint", "--fix", "a.sql")
                        .err())
                .contains("could not keep its owner");
        assertThat(file).hasContent("select a，b from t;");

        assertThat(hivesh.run("lint", "--fix", "a.sql").exitCode()).isZero();
        assertThat(Files.getAttribute(file, "unix:uid")).isEqualTo(12345);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-rw-rw-");
    }

    @Test
    void aFixThatNeedsATypeIsNotSafeAfterAnAlter() throws IOException {
        String chain = "select * from z where v is not null and v <> '' and v <> 'null' and v <> 'NULL';\n";
        Path file = hivesh.write(
                "a.sql", "create table z (v string);\n" + chain + "alter table z change v v int;\n" + chain);

        hivesh.run("lint", "--fix", "a.sql");

        assertThat(file).content().containsOnlyOnce("not in").endsWith(chain);
    }

    @Test
    void diffShowsUnsafeFixesAndWritesNothing() throws IOException {
        Path file = hivesh.write("a.sql", "select * from t where x = null;\n");

        assertThat(hivesh.run("lint", "--diff", "--unsafe-fixes", "a.sql").out())
                .isEqualTo(
                        "--- a.sql\n+++ a.sql\n@@ -1,1 +1,1 @@\n-select * from t where x = null;\n+select * from t where x is null;\n");
        assertThat(file).content().contains("= null");
    }

    @Test
    void anUnreadableFileFailsTheRunButNotTheOtherFiles() throws IOException {
        Files.write(hivesh.home().resolve("a.sql"), "select '中';".getBytes("GBK"));
        hivesh.write("b.sql", "select * from t where x = null;");

        Hivesh.Result result = hivesh.run("lint", "a.sql", "b.sql");

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("--encoding=GBK");
        assertThat(result.out()).contains("b.sql:1:23");
    }

    @Test
    void lineageFollowsUseAndLeavesOutWhatIsNoStoredTable() throws IOException {
        hivesh.write(
                "a.sql",
                "use dw; create temporary table x as select * from events;"
                        + "with c as (select * from x) insert into mart.totals select * from c join ${db}.users u on u.id = c.id;");
        hivesh.write("b\".sql", "create table copy as select * from dw.events;");

        assertThat(hivesh.run("lineage", "--hivevar", "db=crm", ".").out()).isEqualTo("""
                a.sql
                ├─ reads  crm.users
                ├─ reads  dw.events
                └─ writes mart.totals

                b".sql
                ├─ reads  dw.events
                └─ writes default.copy

                dw.events is a source shared by
                ├─ a.sql
                └─ b".sql
                """);
        assertThat(hivesh.run("lineage", "--format=mermaid", ".").lines())
                .contains(
                        "flowchart LR",
                        "  s1[\"b#34;.sql\"]",
                        "  t1 --> s0",
                        "  t1 --> s1",
                        "  t1[(\"dw.events\")]:::shared");
        assertThat(hivesh.withInput("select from;").run("lineage", "-").exitCode())
                .isEqualTo(3);
    }

    @Test
    void templatePrintsOnlySqlOrDeclines() {
        assertThat(hivesh.withInput("select * from t where checkNull(trim(a));")
                        .run("template", "checknull")
                        .lines())
                .containsExactly(
                        "select * from t where (trim(a) is not null and trim(a) not in ('', 'null', 'NULL'));");

        Hivesh.Result declined = hivesh.withInput("select 1;").run("template", "multi-insert");
        assertThat(declined.exitCode()).isEqualTo(2);
        assertThat(declined.out()).isEmpty();
        assertThat(declined.err()).contains("found no INSERTs");
    }

    @Test
    void rulesShowsTheManualsPage() {
        assertThat(Project.ROOT.resolve("docs/rules/cross-join.md"))
                .hasContent(hivesh.run("rules", "cross-join").out());
        assertThat(hivesh.run("rules").lines()).hasSameSizeAs(Rules.ALL);
    }
}
