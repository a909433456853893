package hivesh.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Offline lint of the analytic queries, from the start of the process to its end, and of ten times as many. */
final class LintPart implements Part {
    private static final String QUERIES = "shell/src/test/resources/hivesh/advice/analytic-queries.sql";
    private static final int ROUNDS = 5;
    private static final int TIMES = 10;

    @Override
    public void run(Bench bench, Report report) throws Exception {
        Path once = bench.root().resolve(QUERIES);
        String text = Files.readString(once);
        Path many = Files.writeString(bench.work().resolve("many-queries.sql"), text.repeat(TIMES));
        long count = text.lines().filter(line -> line.endsWith(";")).count();
        Client hivesh = bench.offlineHivesh().with(List.of("lint", "--offline"));
        hivesh.warmUp(2, once.toString());

        List<Cost> small = new ArrayList<>();
        List<Cost> large = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            small.add(hivesh.run(once.toString()));
            large.add(hivesh.run(many.toString()));
        }
        double base = Cost.typical(small).wall();
        report.under("Offline lint of " + count + " analytic queries", "s", base, 2);
        report.under(
                "Offline lint of " + TIMES + " times as many, against that",
                "×",
                Cost.typical(large).wall() / base,
                TIMES);
    }
}
