package hivesh.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.stream.Stream;

/** The doctor's statements must not grow in number with a table's partitions. */
final class DoctorPart implements Part {
    private static final int FEW = 100;
    private static final int MANY = 10_000;
    private static final int PER_STATEMENT = 100;
    private static final int MOST_STATEMENTS = 12;

    @Override
    public void run(Bench bench, Report report) throws Exception {
        Client hivesh = bench.hivesh();
        String few = create(bench, FEW);
        String many = create(bench, MANY);
        hivesh.warmUp(1, "-e", "!doctor " + few);
        Cost small = hivesh.run("-e", "!doctor " + few);

        long before = statements(bench);
        Cost large = hivesh.run("-e", "!doctor " + many);
        long sent = statements(bench) - before;

        boolean found = Files.readString(hivesh.output()).contains("1 missing partition: d=7\n");
        report.check(
                "Doctor, 10,000 partitions, statements",
                String.valueOf(sent),
                "",
                "",
                "≤ " + MOST_STATEMENTS,
                sent > 0 && sent <= MOST_STATEMENTS);
        report.check(
                "Doctor, 10,000 partitions, one without a directory",
                found ? "found" : "not found",
                "",
                "",
                "found",
                found);
        report.beside("Doctor, 10,000 partitions", "s", large.wall(), "100 partitions", small.wall());
    }

    /** Made once, since the metastore takes minutes over it. */
    private static String create(Bench bench, int partitions) throws IOException, SQLException {
        String table = "partitions_" + partitions;
        Path root = bench.work().resolve(table);
        Path done = root.resolve("_done");
        bench.sql("create external table if not exists " + table + " (s string) partitioned by (d int) location 'file:"
                + root + "'");
        if (!Files.exists(done)) {
            for (int first = 0; first < partitions; first += PER_STATEMENT) {
                StringBuilder add = new StringBuilder("alter table " + table + " add if not exists");
                for (int d = first; d < first + PER_STATEMENT; d++) {
                    Files.writeString(
                            Files.createDirectories(root.resolve("d=" + d)).resolve("data"), "a\n");
                    add.append(" partition (d=").append(d).append(')');
                }
                bench.sql(add.toString());
            }
            Files.delete(root.resolve("d=7/data"));
            Files.delete(root.resolve("d=7"));
            Files.createFile(done);
        }
        return table;
    }

    /** As the server's own log counts them. */
    private static long statements(Bench bench) throws IOException {
        try (Stream<String> log =
                Files.lines(bench.sandbox().folder().resolve("run/hive.log"), StandardCharsets.ISO_8859_1)) {
            return log.filter(line -> line.contains("HiveSessionImpl: executing "))
                    .count();
        }
    }
}
