package hivesh.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** {@code !export} in each format, at two sizes, to show that time grows with the rows and memory does not. */
final class SavePart implements Part {
    @Override
    public void run(Bench bench, Report report) throws Exception {
        Client hivesh = bench.hivesh();
        String query = WideTable.create(bench, 1);
        for (String format : List.of("csv", "tsv", "jsonl", "md", "xlsx")) {
            Path file = bench.work().resolve("saved." + format);
            String export = "!export '" + file + "' " + query;
            Cost small = hivesh.run("-e", export + " limit 100000");
            Cost large = hivesh.run("-e", export);
            Files.delete(file);
            report.beside(
                    "!export of 1M rows as " + format + ", wall time", "s", large.wall(), "100,000 rows", small.wall());
            report.beside(
                    "!export of 1M rows as " + format + ", peak memory",
                    "MB",
                    large.memory(),
                    "100,000 rows",
                    small.memory());
        }
    }
}
