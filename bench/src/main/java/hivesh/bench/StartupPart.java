package hivesh.bench;

import java.util.List;

/** From the start of the process to its end, for {@code -e 'select 1'}. */
final class StartupPart implements Part {
    private static final String[] ARGUMENTS = {"--silent=true", "--outputformat=tsv2", "-e", "select 1"};
    private static final String WORK = "Start to result, `select 1`";

    @Override
    public void run(Bench bench, Report report) throws Exception {
        String url = bench.address().url();
        Client hivesh = bench.hivesh();
        List<Client> beelines = List.of(bench.beeline3(url), bench.beeline4(url));
        // A server that has just started is slow for everyone.
        hivesh.warmUp(1, "--silent=true", "-e", "select 1;".repeat(1000));
        hivesh.warmUp(40, ARGUMENTS);
        Race race = Race.of(hivesh, beelines, 11, ARGUMENTS);
        race.reportAgainstBest(report, WORK, "s", Cost::wall, 4);
        report.sameBytes(
                "`select 1`, output",
                hivesh.output(),
                beelines.get(1).name(),
                beelines.get(1).output());
    }
}
