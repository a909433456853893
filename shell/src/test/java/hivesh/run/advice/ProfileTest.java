package hivesh.run.advice;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.advice.Adviser;
import hivesh.advice.Finding;
import hivesh.advice.Rules;
import hivesh.advice.RunProfile;
import hivesh.plan.RunSummary;
import hivesh.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Local mode reports no task times, so these logs are written in a cluster's format, with made-up figures. */
class ProfileTest {
    private static final String TEZ = """
            INFO  : Compile Query                           0.21s
            INFO  : Run DAG                               412.50s
            INFO  :   VERTICES      DURATION(ms)   CPU_TIME(ms)    GC_TIME(ms)   INPUT_RECORDS   OUTPUT_RECORDS
            INFO  :      Map 1         400000.00      1,520,000          9,000      90,000,000            7,000
            INFO  :  Reducer 2          12000.00          4,000             10           7,000                0
            INFO  : org.apache.tez.common.counters.TaskCounter:
            INFO  :    SHUFFLE_BYTES: 2048
            INFO  :    SHUFFLE_BYTES_TO_MEM: 99
            INFO  : TaskCounter_Reducer_2_INPUT_Map_1:
            INFO  :    SHUFFLE_BYTES: 2048
            INFO  : org.apache.hadoop.hive.ql.exec.tez.HiveInputCounters:
            INFO  :    GROUPED_INPUT_SPLITS_Map_1: 4
            """;

    @Test
    void chartsTezsVertices() {
        assertThat(ProfileChart.draw(profile(TEZ)).replaceAll(" +", " ")).isEqualTo("""
                Took 413.0 s: compile query 0.2 s, run stages 412.5 s
                Stage Maps Time CPU Rows in Rows out
                Map 1 4 ████████████████ 400.0 s ████████████████ 1520.0 s 90,000,000 7,000
                Reducer 2 - █ 12.0 s █ 4.0 s 7,000 0
                Shuffled 2.0 KB
                """);
    }

    @Test
    void readsMapReducesJobs() {
        RunSummary summary = RunSummary.read(List.of("""
                INFO  : Starting task [Stage-1:MAPRED] in serial mode
                INFO  : number of splits:3
                INFO  : 2026-05-17 23:59:50,000 Stage-1 map = 0%,  reduce = 0%
                INFO  : 2026-05-18 00:00:20,500 Stage-1 map = 100%,  reduce = 100%, Cumulative CPU 61.2 sec
                """));

        assertThat(summary.stages())
                .containsExactly(
                        new RunSummary.Stage("Stage-1", 3, Duration.ofMillis(30_500), Duration.ofMillis(61_200), 0, 0));
    }

    @Test
    void advisesSmallerSplitsOnlyWhereFewTasksAreBoundByCpu() {
        Adviser adviser = new Adviser(Rules.ALL, 0);

        assertThat(adviser.review(profile(TEZ)).findings())
                .map(Finding::message)
                .containsExactly("Map 1 is bound by CPU: 1520 s of it in only 4 tasks");
        assertThat(adviser.review(profile(TEZ.replace("1,520,000", "0"))).findings())
                .isEmpty();
        assertThat(adviser.review(profile(TEZ.replace("1,520,000", "300,000"))).findings())
                .isEmpty();
        assertThat(adviser.review(profile(TEZ.replace("Map_1: 4", "Map_1: 400")))
                        .findings())
                .isEmpty();
    }

    private static RunProfile profile(String log) {
        return new RunProfile(
                Statement.of("select 1"),
                Duration.ofSeconds(413),
                RunSummary.read(List.of(log)),
                Optional.empty(),
                Map.of());
    }
}
