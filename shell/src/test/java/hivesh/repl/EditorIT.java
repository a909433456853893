package hivesh.repl;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.testing.Hivesh;
import hivesh.testing.Pty;
import hivesh.testing.TestServer;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Keys, completion, results and the guard, through a real terminal. */
class EditorIT {
    private static final String PROMPT = "editor_it (tez)> ";
    private static final String F1 = "\033OP";
    private static final String F2 = "\033OQ";
    private static final String F3 = "\033OR";
    private static final String F4 = "\033OS";
    private static final String F5 = "\033[15~";
    private static final String F6 = "\033[17~";
    private static final String UNDO = "\037";
    private static final String MANY_ROWS = "select posexplode(split(space(49999), ' ')) as (n, s);";

    private final Hivesh hivesh = Hivesh.connected().withEnv("PAGER", "").withEnv("VISUAL", "");

    @BeforeAll
    static void createTables() {
        TestServer.shared()
                .sql(
                        "drop database if exists editor_it cascade",
                        "create database editor_it",
                        "create table editor_it.events (id int, category string, device string) partitioned by (pt string)",
                        "alter table editor_it.events add partition (pt='20260517')",
                        "create table editor_it.cars (id int)",
                        "create table editor_it.teas (id int)");
    }

    private static Pty open(Hivesh hivesh, String... arguments) {
        return hivesh.terminal(arguments)
                .await("default (tez)> ")
                .enter("use editor_it;")
                .await(PROMPT);
    }

    private static String pasted(String text) {
        return "\033[200~" + text + "\033[201~";
    }

    /** The screen is drawn by differences, so the buffer is read from a full redraw. */
    private static Pty shows(Pty terminal, String text) {
        return terminal.send("\f").await(text);
    }

    private static void clear(Pty terminal) {
        terminal.send("\033\r" + "cleared").await("cleared").send(Pty.CTRL_C).await(PROMPT);
    }

    private static void completes(Pty terminal, String typed, String added) {
        terminal.send(typed + Pty.TAB).await(added);
        clear(terminal);
    }

    @Test
    void keysRewriteTheBufferAndRunNothing() {
        try (Pty terminal = open(hivesh)) {
            terminal.await("online | editor_it | tez")
                    .send(F1)
                    .await("Ctrl-X m")
                    .await(PROMPT);
            terminal.send(pasted("insert into cars select id from events where category = 'car';\n"
                                    + "insert into teas select id from events where category = 'tea';")
                            + F2)
                    .await("One scan of the source");
            shows(terminal, PROMPT + "from ");
            shows(terminal.send(UNDO), PROMPT + "insert into cars select id from events");
            clear(terminal);
            shows(terminal.send("insert overwrite table cars select id from events" + F3), "distribute by rand(");
            clear(terminal);
            shows(terminal.send("select id from events where device\030n"), "not in ('', 'null', 'NULL')");
            terminal.send(F2).await("multi-insert does not apply");
            clear(terminal);
            terminal.send("insert overwrite table cars select id from events distribute by rand();" + F5)
                    .await("unseeded-rand")
                    .await(PROMPT + "insert");
            terminal.send(F6).await("The last finding's fix");
            shows(terminal, "rand(17)");
            assertThat(terminal.text()).containsOnlyOnce("OK (");
        }
    }

    @Test
    void skeletonsAndOwnTemplatesHaveFields() throws IOException {
        hivesh.write(".config/hivesh/templates/square.sql", "\uFEFF-- Multiplies\r\nselect {{n}} * {{n}} + {{m}};\r\n");
        try (Pty terminal = open(hivesh)) {
            terminal.send(F4).await("{{source}}").send("eve" + Pty.TAB).await("nts");
            terminal.send(Pty.TAB + "dev" + Pty.TAB).await("ice");
            shows(terminal.send(Pty.TAB), "cast(device as string)");
            clear(terminal);
            terminal.enter("!template")
                    .await("Pick a template")
                    .await("Multiplies")
                    .enter("squ")
                    .await("{{n}}");
            terminal.enter("12").await("Fill in this field").enter("5").await("149 |");
        }
        assertThat(Hivesh.in(hivesh.home())
                        .run("template", "square", "n=3", "m=1")
                        .out())
                .isEqualTo("select 3 * 3 + 1;\n");
    }

    @Test
    void completesNamesAndSeesNewOnes() throws IOException {
        hivesh.write("monthly_report.sql", "");
        try (Pty terminal = open(hivesh, "--hivevar", "run_day=1", "--color=false")) {
            completes(terminal, "select * from eve", "nts");
            completes(terminal, "select * from events e where e.cate", "gory");
            completes(terminal, "select * from events where pt = ", "'20260517'");
            completes(terminal, "select regexp_extr", "regexp_extract(str");
            completes(terminal, "select ${run", "_day}");
            completes(terminal, "set hive.execution.eng", "ine");
            completes(terminal, "!run ~/month", "ly_report.sql");
            completes(terminal, "!reha", "sh");
            terminal.enter("create table fresh_table (a int);").await("OK").await(PROMPT);
            completes(terminal, "select * from fresh", "_table");
        }
    }

    @Test
    void pastesSuggestionsSearchAndEditors() {
        try (Pty terminal = open(hivesh.withEnv("EDITOR", "sed -i s/600/700/"), "--bell-after=1ms")) {
            terminal.send("select\tlength('a\tb') * 111;\rselect 600 + 1;\r")
                    .await("333 |")
                    .await("601 |")
                    .await(PROMPT);
            assertThat(terminal.raw()).contains("\007");
            terminal.enter("!edit")
                    .await(PROMPT + "select 700 + 1;")
                    .enter("")
                    .await("701 |")
                    .await(PROMPT);
            terminal.send("select 6")
                    .await("00 + 1;")
                    .enter("\033OC")
                    .await("601 |")
                    .await(PROMPT);
            terminal.enter("\022length").await("333 |").await(PROMPT);
            terminal.enter("!set editing-mode vi")
                    .await(PROMPT)
                    .enter("xselect 8 * 8;\0330x")
                    .await("64 |")
                    .await(PROMPT);
            terminal.send(pasted("select " + "1 + ".repeat(400) + "'green'")).await("'green'");
            assertThat(terminal.raw()).contains("\033[32m'green'");
        }
    }

    @Test
    void resultsFitPageAndAreSavedWhole() {
        try (Pty terminal = open(hivesh)) {
            terminal.enter("select repeat('x', 45) a, repeat('y', 45) b;")
                    .await("x | y")
                    .await(PROMPT);
            terminal.resize(80, 24)
                    .enter("!last")
                    .await("a  xxx")
                    .await("b  yyy")
                    .await("F2 merge");
            terminal.enter("!last csv2").await("x,y").await(PROMPT);
            terminal.enter(MANY_ROWS)
                    .await("q quits")
                    .send("q")
                    .await("Stopped after")
                    .await(PROMPT);
            terminal.enter("!export ~/all.csv").await("50000 rows").await(PROMPT);
            assertThat(hivesh.home().resolve("all.csv")).content().hasLineCount(50_001);
            terminal.enter("!export ~/all.csv").await("Replace ").enter("n").await("Cancelled");
        }
        try (Pty terminal = open(hivesh.withEnv("PAGER", "head -5 | tr '|' '#'"))) {
            terminal.enter(MANY_ROWS).await("0 #").await("Stopped after");
        }
    }

    @Test
    void theGuardAsksFirstOnADumbTerminalToo() {
        try (Pty terminal = open(hivesh.withEnv("TERM", "dumb"))) {
            terminal.enter("create table doomed (a int);").await("OK").await(PROMPT);
            Map.of(
                            "drop table doomed;",
                            "Drop table editor_it.doomed and all its data?",
                            "truncate table doomed;",
                            "Delete every row of editor_it.doomed?",
                            "delete from doomed;",
                            "Delete every row of editor_it.doomed?",
                            "update doomed set a = (select 1 where true);",
                            "Change every row of editor_it.doomed?")
                    .forEach((sql, question) -> terminal.enter(sql)
                            .await(question)
                            .enter("")
                            .await("Cancelled.")
                            .await(PROMPT));
            terminal.enter("drop table doomed;")
                    .await("and all its data? [y/N]")
                    .enter("y")
                    .await("OK");
            assertThat(terminal.raw()).doesNotContain("\033[");
        }
        assertThat(TestServer.shared().sql("show tables in editor_it")).doesNotContain("doomed");
    }

    @Test
    void twoShellsShareTheHistoryAndNoColorMeansNone() {
        try (Pty first = open(hivesh.withEnv("NO_COLOR", "1"));
                Pty second = open(hivesh)) {
            first.enter("select 'first';").await("1 row");
            second.enter("select 'second';").await("1 row").enter("!quit").awaitExit();
            first.enter("!quit").awaitExit();
            assertThat(first.raw()).doesNotContainPattern("\033\\[[\\d;]*3\\d[\\d;]*m");
        }
        assertThat(hivesh.home().resolve(".local/state/hivesh/history"))
                .content()
                .contains("'first'", "'second'");
    }
}
