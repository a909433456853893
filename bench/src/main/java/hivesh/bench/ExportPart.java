package hivesh.bench;

import java.util.List;

/** A million rows to a file, as tsv2. */
final class ExportPart implements Part {
    private static final String WORK = "1M-row export";

    @Override
    public void run(Bench bench, Report report) throws Exception {
        String url = bench.address().url();
        String[] arguments = {"--silent=true", "--outputformat=tsv2", "-e", WideTable.create(bench, 1)};
        Client hivesh = bench.hivesh();
        Client beeline4 = bench.beeline4(url);
        Client bare = bench.bare(url);
        bare.warmUp(1, arguments);
        Race race = Race.of(hivesh, List.of(bench.beeline3(url), beeline4), 3, arguments);
        race.reportAgainstBest(report, WORK + ", wall time", "s", Cost::wall, 2.2);
        report.beside(
                WORK + ", wall time",
                "s",
                race.hivesh().wall(),
                bare.name(),
                bare.run(arguments).wall());
        race.reportAgainstBest(report, WORK + ", CPU time", "s", Cost::cpu, 5);
        report.under(WORK + ", peak memory", "MB", race.hivesh().memory(), MemoryPart.LIMIT_MB);
        report.sameBytes(WORK + ", output", hivesh.output(), beeline4.name(), beeline4.output());
    }
}
