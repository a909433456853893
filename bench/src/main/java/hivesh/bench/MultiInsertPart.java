package hivesh.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The five INSERTs of the one-scan lesson on a million rows, as written and as the template rewrites them. */
final class MultiInsertPart implements Part {
    private static final int ROUNDS = 3;

    @Override
    public void run(Bench bench, Report report) throws Exception {
        WideTable.create(bench, 1);
        bench.sql(
                "create database if not exists one_scan",
                "use one_scan",
                "create table if not exists totals (kind string, n bigint)",
                "create external table if not exists events (id bigint, category string) partitioned by (pt string) row format delimited fields terminated by '\\t'",
                "alter table events add if not exists partition (pt='20260517') location '"
                        + bench.work().resolve("wide_1m") + "'");
        Path five = bench.root().resolve("samples/tuning/03-one-scan/before.sql");
        Client hivesh = bench.hivesh().with(List.of("--silent", "--outputformat=tsv2", "-e", "use one_scan"));
        hivesh.run("-e", "!template multi-insert @" + five);
        Path one =
                Files.copy(hivesh.output(), bench.work().resolve("one-scan.sql"), StandardCopyOption.REPLACE_EXISTING);

        Map<Path, List<Cost>> costs = new HashMap<>();
        Map<Path, List<String>> rows = new HashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (Path script : List.of(five, one)) {
                bench.sql("truncate table one_scan.totals");
                costs.computeIfAbsent(script, _ -> new ArrayList<>()).add(hivesh.run("-f", script.toString()));
                hivesh.run("--showHeader=false", "-e", "select * from totals");
                rows.put(
                        script,
                        Files.readAllLines(hivesh.output()).stream().sorted().toList());
            }
        }
        report.timesLess(
                "Five INSERTs over 1M rows, after the multi-insert template",
                "s",
                median(costs, one),
                "as written",
                median(costs, five),
                3);
        boolean same = Objects.equals(rows.get(one), rows.get(five))
                && rows.getOrDefault(one, List.of()).size() == 5;
        report.check(
                "Five INSERTs, rows", same ? "the same five" : String.valueOf(rows.values()), "", "", "the same", same);
    }

    private static double median(Map<Path, List<Cost>> costs, Path script) {
        return Cost.typical(costs.getOrDefault(script, List.of())).wall();
    }
}
