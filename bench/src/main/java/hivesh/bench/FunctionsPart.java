package hivesh.bench;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;

/** The sample functions, naive against tuned. */
final class FunctionsPart implements Part {
    @Override
    public void run(Bench bench, Report report) throws Exception {
        WideTable.create(bench, 1);
        Path samples = bench.root().resolve("samples");
        Client hivesh = bench.hivesh()
                .with(List.of(
                        "--hivevar",
                        "samples=" + samples,
                        "-i",
                        samples.resolve("udf/functions.sql").toString()));
        String query = "select max(regex_group%1$s(url_decode%1$s(url), 'q=(\\\\S+),')) from wide_1m";
        Client naive = hivesh.with(List.of("-e", query.formatted("_naive")));
        Race race = Race.of(hivesh.with(List.of("-e", query.formatted(""))), List.of(naive), 3);
        report.beside(
                "Tuned sample functions on 1M rows",
                "s",
                race.hivesh().wall(),
                "naive",
                requireNonNull(race.peers().get(naive)).wall());
    }
}
