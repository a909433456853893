package hivesh.bench;

import hivesh.proxy.FaultProxy;
import java.time.Duration;
import java.util.List;

/** An export over a link with 50 ms round trips. */
final class LatencyPart implements Part {
    @Override
    public void run(Bench bench, Report report) throws Exception {
        String[] arguments = ExportPart.arguments("tsv2", WideTable.create(bench, 1) + " limit 300000");
        try (FaultProxy link = new FaultProxy(bench.address().url(), Duration.ofMillis(50))) {
            Race.of(
                            bench.hivesh(link.url()),
                            List.of(bench.beeline3(link.url()), bench.beeline4(link.url())),
                            1,
                            arguments)
                    .reportAgainstBest(report, "300,000 rows over 50 ms round trips", "s", Cost::wall, 3);
        }
    }
}
