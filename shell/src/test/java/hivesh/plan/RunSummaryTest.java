package hivesh.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class RunSummaryTest {
    @Test
    void aJobAcrossTheEndOfSummerTimeHasNoTime() {
        assertThat(stage(progress("2026-10-25 02:59:50"), progress("2026-10-25 02:00:20"))
                        .time())
                .isZero();
    }

    @Test
    void aReportWithAnImpossibleDateCountsForNoTime() {
        assertThat(stage(
                                progress("2026-05-17 23:69:50"),
                                progress("2026-05-18 00:00:20"),
                                progress("2026-05-18 00:00:25"))
                        .time())
                .hasSeconds(5);
    }

    @Test
    void aFigureTooLargeToBeATimeIsUnknown() {
        RunSummary.Stage stage = stage("Map 1 99999999999999999999.00 1,500 0 7 7");

        assertThat(stage.time()).isZero();
        assertThat(stage.cpu()).hasMillis(1500);
    }

    @Provide
    Arbitrary<List<String>> logs() {
        Arbitrary<String> figure =
                Arbitraries.strings().withChars("0123456789,.").ofMinLength(1).ofMaxLength(25);
        Arbitrary<String> twoDigits = Arbitraries.of("00", "01", "12", "31", "99");
        return Arbitraries.oneOf(
                        figure.list().ofSize(5).map(figures -> "Map 1 " + String.join(" ", figures)),
                        figure.map(seconds -> "Run DAG " + seconds + "s"),
                        figure.map(count -> "number of splits:" + count),
                        twoDigits
                                .list()
                                .ofSize(5)
                                .map(parts -> progress("2026-%s-%s %s:%s:%s".formatted(parts.toArray()))),
                        Arbitraries.strings().all().ofMaxLength(20))
                .list()
                .ofMaxSize(12);
    }

    @Property(seed = "1", tries = 500)
    void anyLogGivesTimesThatCanBeCharted(@ForAll("logs") List<String> log) {
        RunSummary summary = RunSummary.read(log);

        assertThat(Stream.concat(
                        summary.phases().values().stream(),
                        summary.stages().stream().flatMap(stage -> Stream.of(stage.time(), stage.cpu()))))
                .allSatisfy(time -> assertThat(time.toMillis()).isBetween(0L, Long.MAX_VALUE / 1000));
    }

    private static String progress(String time) {
        return "INFO  : " + time + ",000 Stage-1 map = 0%,  reduce = 0%";
    }

    private static RunSummary.Stage stage(String... log) {
        return RunSummary.read(List.of(log)).stages().getFirst();
    }
}
