package hivesh.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Tab among 10,000 real tables. The first run takes minutes to create them; the sandbox keeps them. */
final class CompletionPart implements Part {
    private static final int TABLES = 10_000;
    private static final int RUNS = 21;

    @Override
    public void run(Bench bench, Report report) throws Exception {
        Path empty = Files.createDirectories(bench.work().resolve("empty"));
        Client hivesh = bench.hivesh();
        bench.sql("create database if not exists many");
        hivesh.run("--outputformat=tsv2", "--showHeader=false", "-e", "show tables in many");
        bench.sql(IntStream.range(Files.readAllLines(hivesh.output()).size(), TABLES)
                .mapToObj(
                        table -> "create external table many.t%04d_log (id int) location '%s'".formatted(table, empty))
                .toArray(String[]::new));
        try (Keyboard keyboard = new Keyboard(hivesh)) {
            keyboard.time("", Keyboard.PROMPT);
            report.under("Completion among 10,000 cached tables, one match", "ms", tab(keyboard, "t4242", "_log"), 50);
            report.under("Completion among 10,000 cached tables, all match", "ms", tab(keyboard, "t", "9999_log"), 50);
        }
    }

    private static double tab(Keyboard keyboard, String typed, String expected)
            throws IOException, InterruptedException {
        List<Double> times = new ArrayList<>();
        for (int run = 0; run < RUNS; run++) {
            keyboard.time("select * from many." + typed, "many");
            times.add(keyboard.time("\t", expected));
            keyboard.time("\003", Keyboard.PROMPT);
        }
        return Keyboard.median(times);
    }
}
