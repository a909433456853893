package hivesh.bench;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A million rows to a file, in every format. */
final class ExportPart implements Part {
    private static final List<String> OTHER_FORMATS =
            List.of("table", "vertical", "csv2", "dsv", "csv", "tsv", "json", "jsonfile", "xmlattr", "xmlelements");
    private static final double TIMES_FASTER = 2.5;
    private static final double TSV_NEAR_BARE = 1.05;
    private static final double NEAR_BARE = 1.15;

    @Override
    public void run(Bench bench, Report report) throws Exception {
        String url = bench.address().url();
        String query = WideTable.create(bench, 1);
        Client hivesh = bench.hivesh();
        Client beeline4 = bench.beeline4(url);
        Client bare = bench.bare(url);
        bare.warmUp(1, arguments("tsv2", query));

        Race floor = Race.of(hivesh, List.of(bare), 7, arguments("tsv2", query));
        double bareWall = requireNonNull(floor.peers().get(bare)).wall();
        report.within("1M rows as tsv2", "s", floor.hivesh().wall(), bare.name(), bareWall, TSV_NEAR_BARE);

        Race race = Race.of(hivesh, List.of(bench.beeline3(url), beeline4), 3, arguments("tsv2", query));
        race.reportAgainstBest(report, "1M rows as tsv2", "s", Cost::wall, TIMES_FASTER);
        race.reportAgainstBest(report, "1M rows as tsv2, CPU", "s", Cost::cpu, 5);
        report.sameBytes("1M rows as tsv2, output", hivesh.output(), beeline4.name(), beeline4.output());

        Client faster = Collections.min(
                        race.peers().entrySet(),
                        Comparator.comparingDouble(peer -> peer.getValue().wall()))
                .getKey();
        List<Cost> own = new ArrayList<>(List.of(floor.hivesh(), race.hivesh()));
        Map<String, Cost> byFormat = new LinkedHashMap<>();
        for (String format : OTHER_FORMATS) {
            byFormat.put(format, hivesh.run(arguments(format, query)));
            own.add(requireNonNull(byFormat.get(format)));
        }
        byFormat.forEach((format, cost) ->
                report.within("1M rows as " + format, "s", cost.wall(), bare.name(), bareWall, NEAR_BARE));
        // Beeline takes a quarter of a minute for each format, so it runs only one more: its default.
        Cost theirs = faster.run(arguments("table", query));
        Cost ours = requireNonNull(byFormat.get("table"));
        report.timesLess("1M rows as table", "s", ours.wall(), faster.name(), theirs.wall(), TIMES_FASTER);
        report.timesLess("1M rows as table, CPU", "s", ours.cpu(), faster.name(), theirs.cpu(), 5);
        report.under(
                "1M rows, peak memory in any format", "MB", Cost.typical(own).memory(), MemoryPart.LIMIT_MB);
    }

    static String[] arguments(String format, String query) {
        return new String[] {"--silent=true", "--outputformat=" + format, "-e", query};
    }
}
