package hivesh.bench;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Random;

/** The table that the exports read: eight columns of mixed types, in files of a million rows. */
final class WideTable {
    static final int ROWS_PER_FILE = 1_000_000;

    private static final List<String> CATEGORIES = List.of("car", "fin", "tea", "home", "phone");

    private WideTable() {}

    /** Creates a table of this many million rows, and returns the query that reads it. */
    static String create(Bench bench, int millions) throws IOException, SQLException {
        Path rows = bench.work().resolve("wide.tsv");
        if (!Files.exists(rows)) {
            Files.move(generate(bench.work().resolve("wide.draft")), rows);
        }
        String table = "wide_" + millions + "m";
        Path directory = Files.createDirectories(bench.work().resolve(table));
        for (int copy = 0; copy < millions; copy++) {
            Path file = directory.resolve("part-" + copy);
            if (!Files.exists(file)) {
                Files.createLink(file, rows);
            }
        }
        bench.sql("create external table if not exists " + table
                + " (id bigint, category string, name string, url string,"
                + " score double, amount decimal(10,2), ts timestamp, device string)"
                + " row format delimited fields terminated by '\\t' location '" + directory + "'");
        return "select * from " + table;
    }

    private static Path generate(Path file) throws IOException {
        Random random = new Random(1);
        try (Writer out = Files.newBufferedWriter(file)) {
            for (int id = 0; id < ROWS_PER_FILE; id++) {
                out.write(String.join(
                        "\t",
                        String.valueOf(id),
                        CATEGORIES.get(random.nextInt(CATEGORIES.size())),
                        "user_" + random.nextInt(200_000),
                        "https://shop.example/" + random.nextInt(1_000_000) + "?q=绿茶," + random.nextInt(100),
                        BigDecimal.valueOf(random.nextInt(10_000_000), 4).toPlainString(),
                        BigDecimal.valueOf(random.nextInt(1_000_000), 2).toPlainString(),
                        "2026-05-" + (10 + random.nextInt(20)) + " 10:" + (10 + random.nextInt(50)) + ":00",
                        random.nextInt(3) == 0 ? "d" + random.nextInt(10) : "\\N"));
                out.write('\n');
            }
        }
        return file;
    }
}
