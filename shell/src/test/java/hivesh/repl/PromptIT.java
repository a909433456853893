package hivesh.repl;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.testing.Hivesh;
import hivesh.testing.Pty;
import hivesh.testing.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;

/** The prompt's basics, through a real terminal. */
class PromptIT {
    private static final String PROMPT = "default (tez)> ";

    private final Hivesh hivesh = Hivesh.connected();

    @Test
    void runsStatementsAndCommandsAndShowsWhereItIs() {
        try (Pty terminal = hivesh.terminal()) {
            terminal.await("Connected to Hive").await(PROMPT);
            terminal.enter("select 6 *")
                    .enter("7, 'a\\\\b';")
                    .await("42 |")
                    .await("a\\b")
                    .await("1 row");
            terminal.send("select nonsense").send(Pty.CTRL_C).await(PROMPT);
            terminal.enter("select nope;").await("error: ").await("^^^^");
            terminal.enter("set hive.execution.engine=mr;").await("default (mr)> ");
            terminal.enter("!set outputformat csv2").enter("select 1+1, 2+2;").await("2,4");
            terminal.enter("!sh echo $((20 + 3))").await("23");
            terminal.enter("!help").await("!quit").await("Ctrl-C");
            terminal.enter("!quit");
            assertThat(terminal.awaitExit()).isZero();
            assertThat(terminal.text()).doesNotContain("'nonsense'");
        }
    }

    @Test
    void dataNeverControlsTheTerminal() {
        try (Pty terminal = hivesh.terminal()) {
            terminal.await(PROMPT)
                    .enter("select concat(chr(27), ']0;x', chr(7)) a, unhex('00FF0A') b, null c, 'NULL' d;");
            terminal.await("\\x1B]0;x\\x07")
                    .await("\\x00\\xFF\\x0A")
                    .await("| NULL ")
                    .await("'NULL'");
            assertThat(terminal.raw()).doesNotContain("\u001B]0;x");
        }
    }

    @Test
    void progressShowsOnBothEnginesAndCtrlCKeepsTheSession() throws IOException {
        Path rows = hivesh.write("rows/part", "1\n".repeat(30_000)).getParent();
        String slow = "select count(reflect('java.lang.Thread', 'sleep', a)) from kept;";
        try (Pty terminal = hivesh.terminal("--advice=off")) {
            terminal.await(PROMPT)
                    .enter("create temporary external table kept (a bigint) location '" + rows + "';")
                    .await("OK");
            terminal.enter(slow).await("Map 1").send(Pty.CTRL_C).await("Cancelled.");
            terminal.enter("set hive.execution.engine=mr;").await("(mr)> ");
            terminal.enter(slow)
                    .await(TestServer.shared().isSandbox() ? "Stage-1" : "Running")
                    .send(Pty.CTRL_C)
                    .await("Cancelled.");
            terminal.enter("select * from kept limit 2;")
                    .await("2 rows")
                    .await("> ")
                    .send(Pty.CTRL_D);
            assertThat(terminal.awaitExit()).isZero();
        }
    }

    @Test
    void historyOutlivesTheShellAndHoldsNoSecret() throws IOException {
        try (Pty terminal = hivesh.terminal()) {
            terminal.await(PROMPT).enter("set my.password=hunter2;").await("OK");
            terminal.enter("select 40")
                    .enter("+ 2;")
                    .await("1 row")
                    .enter("!quit")
                    .awaitExit();
        }
        try (Pty terminal = hivesh.terminal()) {
            terminal.await(PROMPT).send(Pty.UP + Pty.UP + Pty.ENTER).await("42 |");
            terminal.enter("!history").await("select 40 + 2;");
        }
        Path history = hivesh.home().resolve(".local/state/hivesh/history");
        assertThat(history).content().contains("my.password").doesNotContain("hunter2");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(history)))
                .isEqualTo("rw-------");
    }
}
