package hivesh.session;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.testing.Hivesh;
import hivesh.testing.Hivesh.Result;
import hivesh.testing.Pty;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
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
                terminal.enter("select 41 + " + rig.sleepWhileRunning(8) + ";");
                rig.awaitRunning("sleep");
                terminal.send(CTRL_Z).await("hivesh attach");
                assertThat(terminal.awaitExit()).isZero();
            }
            Path handle = rig.handleFiles().get(0);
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
