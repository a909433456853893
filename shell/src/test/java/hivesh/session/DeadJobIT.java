package hivesh.session;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.proxy.Fault;
import hivesh.testing.Await;
import hivesh.testing.Hivesh.Result;
import hivesh.testing.Running;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A batch run's write ends with the run, and is sent again only when that is proven safe. */
@Execution(ExecutionMode.CONCURRENT)
class DeadJobIT {
    /** Longer than any wait of these tests, so a session that ends was not just finished. */
    private static final String SLOW_ROW = " select " + Rig.sleep(600);

    @ParameterizedTest
    @CsvSource({"BINARY,all,insert into", "HTTP,auto,insert into", "HTTP,auto,insert overwrite table"})
    void killingTheProcessGroupEndsAWriteThatNoSocketHolds(Wire wire, String survive, String write) throws Exception {
        try (Rig rig = Rig.on(wire)) {
            String table = rig.table();
            List<String> leader = Stream.concat(Stream.of("setsid"), rig.hivesh().command().stream())
                    .toList();
            try (Running killed = rig.hivesh()
                    .withCommand(leader)
                    .start("--survive=" + survive, "-e", write + " " + table + SLOW_ROW)) {
                rig.awaitRunning("sleep");
                SavedSession session = rig.liveSession();
                assertThat(killed.process()
                                .descendants()
                                .map(child -> child.info().commandLine().orElseThrow()))
                        .singleElement()
                        .asString()
                        .doesNotContain(rig.server().password());

                assertThat(new ProcessBuilder(
                                        "bash",
                                        "-c",
                                        "kill -KILL -- -" + killed.process().pid())
                                .start()
                                .waitFor())
                        .isZero();

                Await.until("the session to end", () -> !rig.exists(session));
            }
            assertThat(rig.rows(table)).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"insert into", "insert overwrite table"})
    void killingTheWholeContainerEndsAWriteWithItsSocket(String write) throws Exception {
        try (Rig rig = Rig.on(Wire.BINARY)) {
            String table = rig.table();
            try (Running killed = rig.hivesh().start("-e", write + " " + table + SLOW_ROW)) {
                rig.awaitRunning("sleep");
                SavedSession session = rig.liveSession();

                killed.process().descendants().forEach(ProcessHandle::destroyForcibly);
                killed.signal("KILL").await();

                Await.until("the session to end", () -> !rig.exists(session));
            }
            assertThat(rig.rows(table)).isEmpty();
        }
    }

    @Test
    void aSignalOnADeadLinkEndsTheRunAndTheWatchdogEndsItsWriteLater() throws Exception {
        try (Rig rig = Rig.on(Wire.HTTP);
                Running stopped = rig.hivesh().start("-e", "insert into " + rig.table() + SLOW_ROW)) {
            rig.awaitRunning("sleep");
            SavedSession session = rig.liveSession();
            rig.proxy().freeze();
            rig.proxy().setDown(true);

            assertThat(stopped.signal("TERM").await().exitCode()).isEqualTo(143);

            assertThat(rig.exists(session)).isTrue();
            rig.proxy().setDown(false);
            Await.until("the session to end", () -> !rig.exists(session));
        }
    }

    @Test
    void aRunThatEndsWellLeavesNoWatchdogAndADetachedSessionStays() throws Exception {
        try (Rig rig = Rig.on(Wire.HTTP);
                Running running = rig.hivesh().start()) {
            running.send("drop table if exists nothing_of_this_name;\n").awaitErr("OK");
            SavedSession session = rig.liveSession();
            List<ProcessHandle> watchdog = running.process().descendants().toList();
            assertThat(watchdog).hasSize(1);

            assertThat(running.send("!detach\n").await().exitCode()).isZero();

            Await.until(
                    "the watchdog to leave",
                    () -> watchdog.getFirst().info().command().isEmpty());
            assertThat(rig.exists(session)).isTrue();
            rig.expire(session);
        }
    }

    @ParameterizedTest
    @EnumSource
    void anOverwriteRunsAgainOnceItsFirstAttemptIsDead(Wire wire) throws Exception {
        try (Rig rig = Rig.on(wire)) {
            String table = rig.table();
            rig.proxy().inject(Fault.LOSE_ANSWER, "insert overwrite");

            Result result = rig.hivesh()
                    .run(
                            "-e",
                            "set hivevar:k=7; insert overwrite table " + table + " select ${k}; select * from "
                                    + table);

            assertThat(result.lines()).containsExactly("7");
            assertThat(result.err()).containsOnlyOnce("proven dead");
        }
    }

    @Test
    void anOverwriteThatDiedWithItsSocketRunsAgain() throws Exception {
        try (Rig rig = Rig.on(Wire.BINARY)) {
            String table = rig.table();
            rig.proxy().inject(Fault.LOSE_REQUEST, "insert overwrite", "GetOperationStatus");

            Result result = rig.hivesh()
                    .run(
                            "-e",
                            "insert overwrite table " + table + " select " + Rig.sleep(3) + "; select * from " + table);

            assertThat(result.lines()).containsExactly("1");
            assertThat(result.err()).containsOnlyOnce("proven dead");
        }
    }

    @Test
    void anOverwriteThatReadsItsTargetThroughAViewDoesNot() throws Exception {
        try (Rig rig = Rig.on(Wire.BINARY)) {
            String table = rig.table();
            rig.server().sql("create view " + table + "_v as select a from " + table);
            rig.proxy().inject(Fault.LOSE_ANSWER, "insert overwrite");

            Result result =
                    rig.hivesh().run("-e", "insert overwrite table " + table + " select a + 1 from " + table + "_v");

            assertThat(result.exitCode()).as(result.err()).isEqualTo(3);
            assertThat(rig.proxy().count("insert overwrite") - rig.proxy().count("authorization insert overwrite"))
                    .isOne();
        }
    }
}
