package hivesh.session;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.testing.Hivesh;
import hivesh.testing.Hivesh.Result;
import hivesh.testing.Pty;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Execution(ExecutionMode.CONCURRENT)
class DetachIT {
    private static final String CTRL_Z = "\u001A";

    @ParameterizedTest
    @EnumSource
    void aStatementLeftByTheKeyIsPickedUpWithItsResultAndTables(Wire wire) throws Exception {
        try (Rig rig = Rig.on(wire)) {
            try (Pty terminal = rig.hivesh().terminal()) {
                terminal.await("> ")
                        .enter("create temporary table kept (a int);")
                        .await("OK")
                        .await("> ");
                terminal.enter("select 41 + " + rig.sleepWhileRunning(8) + "; select 2;");
                rig.awaitRunning("sleep");
                terminal.send(CTRL_Z).await("will not run").await("hivesh attach");
                assertThat(terminal.awaitExit()).isZero();
            }
            Path handle = rig.handleFiles().getFirst();
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(handle)))
                    .isEqualTo("rw-------");
            assertThat(handle).content().doesNotContain(rig.server().password());
            assertThat(rig.hivesh().run("-e", "select 1").err()).doesNotContain("Closed session");

            Hivesh bare = Hivesh.in(rig.hivesh().home());
            assertThat(bare.run("sessions").out()).contains("select 41 +");
            try (Pty terminal = bare.terminal("attach")) {
                terminal.await("Password")
                        .enter(rig.server().password())
                        .await("42 |")
                        .await("> ");
                terminal.enter("select * from kept;")
                        .await("0 rows")
                        .await("> ")
                        .enter("!quit")
                        .awaitExit();
            }
            assertThat(rig.proxy().count("sleep")).isOne();
            assertThat(rig.handleFiles()).isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource
    void losingTheTerminalLeavesAWriteRunning(Wire wire) throws Exception {
        try (Rig rig = Rig.on(wire)) {
            String table = rig.table();
            try (Pty terminal = rig.hivesh().terminal()) {
                terminal.await("> ").enter("insert into " + table + " select " + Rig.sleep(3) + ";");
                rig.awaitRunning("sleep");
                assertThat(new ProcessBuilder(
                                        "sh",
                                        "-c",
                                        "kill -HUP " + terminal.process().pid())
                                .start()
                                .waitFor())
                        .isZero();
                terminal.awaitExit();
            }
            assertThat(attach(rig, "select * from " + table).lines()).containsExactly("1");
        }
    }

    @ParameterizedTest
    @EnumSource
    void anIdleSessionIsDetachedByCommand(Wire wire) throws Exception {
        try (Rig rig = Rig.on(wire)) {
            assertThat(rig.hivesh()
                            .run("-e", "set hivevar:k=5; create temporary table kept (a int);\n!detach")
                            .err())
                    .contains("hivesh attach");
            assertThat(attach(rig, "select * from kept; select ${k};").lines()).containsExactly("5");
            assertThat(attach(rig, "").err()).contains("no detached sessions");
        }
    }

    @Test
    void maskedTextIsNeverRun() throws Exception {
        try (Rig rig = Rig.on(Wire.BINARY)) {
            detachAndExpire(
                    rig, "select " + rig.sleepWhileRunning(60) + " from (select 'abc' token) t where token = 'abc';");

            Result result = attach(rig, "");

            assertThat(result).returns(3, Result::exitCode).returns("", Result::out);
            assertThat(result.err()).contains("run it again").doesNotContain("token = 'abc'");
            assertThat(rig.proxy().count("***")).isZero();
        }
    }

    @Test
    void aLostQueryRunsAgainWithItsOwnSettings() throws Exception {
        try (Rig rig = Rig.on(Wire.BINARY)) {
            detachAndExpire(rig, "!with my.key=kept select 41 + " + rig.sleepWhileRunning(8) + ";");
            int before = rig.proxy().count("my.key");

            assertThat(attach(rig, "").lines()).containsExactly("42");
            assertThat(rig.proxy().count("my.key")).isGreaterThan(before);
        }
    }

    @Test
    void aSecretThatWasNotSavedStopsTheScriptOfARestoredSession() throws Exception {
        try (Rig rig = Rig.on(Wire.BINARY)) {
            rig.hivesh().run("-e", "set my.password=abc;\n!detach").lines();
            rig.expire(rig.liveSession());

            Result result = attach(rig, "select 1");

            assertThat(result).returns(3, Result::exitCode).returns("", Result::out);
            assertThat(result.err()).contains("Could not restore");
        }
    }

    @Test
    void detachingClosesTheSessionOfCompletion() throws Exception {
        try (Rig rig = Rig.on(Wire.BINARY);
                Pty terminal = rig.hivesh().terminal()) {
            rig.table();
            terminal.await("> ")
                    .send("use survi" + Pty.TAB)
                    .await("val")
                    .enter(";")
                    .await("OK");
            assertThat(rig.handleFiles()).hasSize(2);

            terminal.await("> ").enter("!detach").awaitExit();

            assertThat(rig.handleFiles()).singleElement().asString().endsWith(".detached");
            rig.expire(rig.liveSession());
        }
    }

    private static void detachAndExpire(Rig rig, String query) throws Exception {
        try (Pty terminal = rig.hivesh().terminal()) {
            terminal.await("> ").enter(query);
            rig.awaitRunning("sleep");
            terminal.send(CTRL_Z).await("hivesh attach").awaitExit();
        }
        rig.expire(rig.liveSession());
    }

    private static Result attach(Rig rig, String script) {
        return Hivesh.in(rig.hivesh().home())
                .withInput(script)
                .run(
                        "attach",
                        "-w",
                        rig.server().passwordFile().toString(),
                        "--outputformat=tsv2",
                        "--showHeader=false");
    }
}
