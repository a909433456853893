package hivesh.session;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.proxy.Fault;
import hivesh.testing.Hivesh.Result;
import hivesh.testing.TestServer;
import java.io.IOException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A write is never sent twice, and a result is never short. */
@Execution(ExecutionMode.CONCURRENT)
class ExactlyOnceIT {
    private static final int ROWS = 60_000;
    private static final String FETCH = "FetchResults";

    @ParameterizedTest
    @EnumSource
    void aWriteWhoseAnswerIsLostIsNotSentAgainEvenUnderForce(Wire wire) throws IOException {
        try (Rig rig = Rig.on(wire)) {
            String table = rig.table();
            rig.proxy().inject(Fault.LOSE_ANSWER, "with once");
            Result result = rig.hivesh()
                    .run(
                            "--force",
                            "--survive=all",
                            "-e",
                            "with once as (select 1 a) insert into " + table + " select a from once; select 2");
            assertThat(result).returns(3, Result::exitCode).returns("", Result::out);
            assertThat(result.err()).contains("outcome unknown", "check " + table);
            assertThat(rig.proxy().count("with once")).isOne();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aRunningWriteCarriesOnAndIsAppliedOnce(Wire wire) throws IOException {
        try (Rig rig = Rig.on(wire)) {
            String table = rig.table();
            rig.proxy().inject(Fault.LOSE_REQUEST, "insert into", "GetOperationStatus");
            assertThat(rig.hivesh()
                            .run("--survive=all", "-e", "insert into " + table + " select 7")
                            .lines())
                    .isEmpty();
            assertThat(rig.proxy().hasStruck()).isTrue();
            assertThat(rig.rows(table)).containsExactly("7");
        }
    }

    @ParameterizedTest
    @EnumSource
    void aReadWhoseAnswerIsLostIsSentAgain(Wire wire) throws IOException {
        try (Rig rig = Rig.on(wire)) {
            rig.proxy().inject(Fault.LOSE_ANSWER, "'again'");
            assertThat(rig.hivesh().run("-e", "select 'again'").lines()).containsExactly("again");
            assertThat(rig.proxy().count("'again'")).isEqualTo(2);
        }
    }

    @ParameterizedTest
    @CsvSource({"BINARY,LOSE_ANSWER", "HTTP,LOSE_ANSWER", "BINARY,LOSE_REQUEST", "HTTP,FREEZE"})
    void aFetchCutInTheMiddleLosesAndRepeatsNothing(Wire wire, Fault fault) throws IOException {
        try (Rig rig = Rig.on(wire)) {
            rig.proxy().inject(fault, "select a", FETCH, FETCH, FETCH, FETCH);
            Result result = rig.hivesh()
                    .run(
                            "--keepalive=5s",
                            "-e",
                            uncached(fault == Fault.LOSE_ANSWER) + "select a from " + rig.numbers(ROWS));
            assertThat(rig.proxy().hasStruck()).isTrue();
            assertThat(result.lines()
                            .equals(IntStream.range(0, ROWS)
                                    .mapToObj(String::valueOf)
                                    .toList()))
                    .as("every row once, in order")
                    .isTrue();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aResultThatComesBackDifferentEndsWithExitThree(Wire wire) throws IOException {
        try (Rig rig = Rig.on(wire)) {
            rig.proxy().inject(Fault.LOSE_ANSWER, "select a", FETCH, FETCH, FETCH);

            Result result = rig.hivesh()
                    .run(
                            "--force",
                            "-e",
                            uncached(true) + "select a, reflect('java.lang.System', 'nanoTime') from "
                                    + rig.numbers(ROWS));
            assertThat(result.err()).contains("the result is incomplete after");
            assertThat(result.exitCode()).isEqualTo(3);
        }
    }

    /** Makes the server evaluate the query anew when it rewinds, as it always does before Hive 4. */
    private static String uncached(boolean wanted) {
        return wanted && TestServer.shared().majorVersion() >= 4 ? "set hive.fetch.task.caching=false;" : "";
    }
}
