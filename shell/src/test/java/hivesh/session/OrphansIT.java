package hivesh.session;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.proxy.Fault;
import hivesh.testing.Hivesh.Result;
import hivesh.testing.Pty;
import hivesh.testing.Running;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** However a run ends, nothing of it stays on the server, unless the user detached it. */
@Execution(ExecutionMode.CONCURRENT)
class OrphansIT {
    private static final String LONG_QUERY = "select " + Rig.sleep(40);

    @ParameterizedTest
    @CsvSource({"BINARY,TERM,143", "BINARY,HUP,129", "HTTP,TERM,143", "HTTP,HUP,129"})
    void aSignalClosesTheSession(Wire wire, String signal, int exitCode) throws Exception {
        try (Rig rig = Rig.on(wire);
                Running running = rig.hivesh().start("-e", LONG_QUERY)) {
            rig.awaitRunning("sleep");
            SavedSession session = rig.liveSession();
            assertThat(running.signal(signal).await().exitCode()).isEqualTo(exitCode);
            assertThat(rig.exists(session)).isFalse();
            assertThat(rig.handleFiles()).isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource
    void ctrlCEndsAScriptAndItsSession(Wire wire) throws Exception {
        try (Rig rig = Rig.on(wire);
                Pty terminal = rig.hivesh().terminal("--force", "-e", LONG_QUERY + "; select 'later'")) {
            rig.awaitRunning("sleep");
            SavedSession session = rig.liveSession();
            assertThat(terminal.send(Pty.CTRL_C).awaitExit()).isEqualTo(130);
            assertThat(rig.exists(session)).isFalse();
            assertThat(rig.proxy().count("'later'")).isZero();
        }
    }

    @ParameterizedTest
    @EnumSource
    void theNextStartClosesWhatAKillLeftAndNothingLive(Wire wire) throws Exception {
        try (Rig rig = Rig.on(wire);
                Running killed = rig.hivesh().start("-e", LONG_QUERY)) {
            rig.awaitRunning("sleep");
            SavedSession orphan = rig.liveSession();
            try (Running live = rig.hivesh().start()) {
                live.send("create temporary table kept (a int);\n").awaitErr("OK");
                killed.signal("KILL").await();
                assertThat(rig.exists(orphan)).isTrue();

                assertThat(rig.hivesh().run("-e", "select 1").err()).startsWith("Closed session " + orphan.id());
                assertThat(rig.exists(orphan)).isFalse();
                assertThat(live.send("select * from kept;\n").await().lines()).isEmpty();
            }
            assertThat(rig.handleFiles()).isEmpty();
        }
    }

    @Test
    void anAppendInBatchWhoseSocketBreaksHasAnUnknownOutcome() throws Exception {
        try (Rig rig = Rig.on(Wire.BINARY)) {
            rig.proxy().inject(Fault.LOSE_ANSWER, "sleep", "GetOperationStatus");
            Result result = rig.hivesh().run("-e", "insert into " + rig.table() + " select " + Rig.sleep(40));
            assertThat(result.exitCode()).as(result.err()).isEqualTo(3);
            assertThat(rig.proxy().count("sleep")).isOne();
        }
    }
}
