package hivesh.bench;

import java.nio.file.Files;
import java.util.stream.Stream;

/** Ten million rows must need no more memory than one million. */
final class MemoryPart implements Part {
    static final int LIMIT_MB = 150;

    private static final int MILLIONS = 10;

    @Override
    public void run(Bench bench, Report report) throws Exception {
        Client hivesh = bench.hivesh();
        Cost cost = hivesh.run(
                "--silent=true",
                "--outputformat=tsv2",
                "--showHeader=false",
                // The server then streams the files, rather than copying them with a job or holding them in its heap.
                "--hiveconf",
                "hive.fetch.task.conversion.threshold=-1",
                "--hiveconf",
                "hive.fetch.task.caching=false",
                "-e",
                WideTable.create(bench, MILLIONS));
        report.under("10M-row export, peak memory", "MB", cost.memory(), LIMIT_MB);
        long expected = (long) MILLIONS * WideTable.ROWS_PER_FILE;
        try (Stream<String> lines = Files.lines(hivesh.output())) {
            long rows = lines.count();
            report.check(
                    "10M-row export, rows", String.valueOf(rows), "", "", String.valueOf(expected), rows == expected);
        }
        Files.delete(hivesh.output());
    }
}
