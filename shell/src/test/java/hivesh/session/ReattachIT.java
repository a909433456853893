package hivesh.session;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.proxy.Fault;
import hivesh.testing.Await;
import hivesh.testing.Hivesh.Result;
import hivesh.testing.Pty;
import hivesh.testing.Running;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Execution(ExecutionMode.CONCURRENT)
class ReattachIT {
    private static final String REATTACHED = "re-attached to the same session";

    @ParameterizedTest
    @EnumSource
    void keepaliveHoldsTheSocketThroughEveryKindOfWait(Wire wire) throws IOException {
        try (Rig rig = Rig.on(wire);
                Running running = rig.hivesh().start("--keepalive=500ms")) {
            running.send("select 'ready';\n").awaitOut("ready");
            rig.proxy().dropIdleAfter(Duration.ofSeconds(6));
            int pings = rig.proxy().count("GetInfo");
            Await.until("pings of an idle link", () -> rig.proxy().count("GetInfo") > pings + 2);
            Result result = running.send("!sh sleep 7\nselect " + rig.sleepWhileRunning(7) + ";\n")
                    .await();
            assertThat(result.lines()).containsExactly("ready", "1");
            assertThat(result.err()).doesNotContain("Connection lost");
        }
    }

    @ParameterizedTest
    @EnumSource
    void keepaliveHoldsAResultBehindASlowReader(Wire wire) throws Exception {
        try (Rig rig = Rig.on(wire)) {
            Process process = rig.hivesh()
                    .builder("--keepalive=300ms", "--silent", "-e", "select a, space(40) from " + rig.numbers(400_000))
                    .start();
            try {
                Await.until("pings of the unread result", () -> rig.proxy().count("GetResultSetMetadata") > 4);
                assertThat(process.inputReader().lines().count()).isEqualTo(400_000);
                assertThat(process.waitFor()).isZero();
            } finally {
                process.destroyForcibly();
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aRunningQueryAndTemporaryTablesSurviveAResetAlsoAfterTheUsersReset(Wire wire) throws IOException {
        try (Rig rig = Rig.on(wire)) {
            rig.proxy().inject(Fault.LOSE_ANSWER, "sleep", "GetOperationStatus");
            Result result = rig.hivesh()
                    .run(
                            "-e",
                            "create temporary table kept (a int); reset; select " + Rig.sleep(2)
                                    + "; select * from kept; select 2");
            assertThat(result.lines()).containsExactly("1", "2");
            assertThat(result.err()).containsOnlyOnce(REATTACHED);
            assertThat(rig.proxy().count("sleep")).isOne();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aHalfOpenLinkIsNoticed(Wire wire) throws IOException {
        try (Rig rig = Rig.on(wire)) {
            rig.proxy().inject(Fault.FREEZE, "sleep", "GetOperationStatus");
            Result result = rig.hivesh().run("--keepalive=5s", "-e", "select " + Rig.sleep(1));
            assertThat(result.lines()).containsExactly("1");
            assertThat(result.err()).containsOnlyOnce(REATTACHED);
        }
    }

    @ParameterizedTest
    @EnumSource
    void anOutageIsWaitedOutAndCtrlCEndsTheWait(Wire wire) throws IOException {
        try (Rig rig = Rig.on(wire);
                Pty terminal = rig.hivesh().terminal()) {
            terminal.await("> ")
                    .enter("create temporary table kept (a int);")
                    .await("OK")
                    .await("(tez)> ");
            rig.proxy().setDown(true);
            terminal.enter("select 1;")
                    .await("trying again for up to 10 minutes")
                    .send(Pty.CTRL_C)
                    .await("Cancelled.");
            terminal.enter("select * from kept;").await("trying again");
            rig.proxy().setDown(false);
            terminal.await("0 rows");
            assertThat(terminal.text()).contains(REATTACHED);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aScriptGivesUpAfterTheStatedTime(Wire wire) throws IOException {
        try (Rig rig = Rig.on(wire);
                Running running = rig.hivesh().start("--reconnect-for=1s", "--force")) {
            running.send("select 'ready';\n").awaitErr("1 row");
            rig.proxy().setDown(true);
            Result result = running.send("select 2;\n").await();
            assertThat(result.exitCode()).isEqualTo(3);
            assertThat(result.err()).contains("the connection is lost");
        }
    }
}
