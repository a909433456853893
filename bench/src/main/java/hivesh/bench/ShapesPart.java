package hivesh.bench;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Rows of other shapes than the export's, through a printer of each kind, at two sizes. */
final class ShapesPart implements Part {
    private record Shape(String name, String columns, int rows) {}

    private static final List<Shape> SHAPES = List.of(
            new Shape("narrow", "id", 1_000_000),
            new Shape(
                    "100-column",
                    IntStream.range(0, 50)
                            .mapToObj(n -> "id + " + n + ", category c" + n)
                            .collect(Collectors.joining(", ")),
                    30_000),
            new Shape("20 KB", "repeat(url, 500)", 5000),
            new Shape("nested", "array(id, id), map(category, named_struct('url', url, 'score', score))", 100_000));

    @Override
    public void run(Bench bench, Report report) throws Exception {
        WideTable.create(bench, 1);
        Client hivesh = bench.hivesh();
        for (Shape shape : SHAPES) {
            String query = "select " + shape.columns() + " from wide_1m limit ";
            Map<String, Cost> costs = new HashMap<>();
            for (String format : List.of("csv2", "table", "json", "xmlattr")) {
                costs.put(format, hivesh.run(ExportPart.arguments(format, query + shape.rows())));
            }
            Map.Entry<String, Cost> slowest = Collections.max(
                    costs.entrySet(),
                    Comparator.comparingDouble(run -> run.getValue().cpu()));
            String work = String.format(Locale.ROOT, "%,d %s rows", shape.rows(), shape.name());
            report.scales(
                    work + " as " + slowest.getKey() + ", the costliest format",
                    hivesh.run(ExportPart.arguments(slowest.getKey(), query + shape.rows() / 10)),
                    slowest.getValue());
            report.under(
                    work + ", peak memory",
                    "MB",
                    Cost.typical(List.copyOf(costs.values())).memory(),
                    MemoryPart.LIMIT_MB);
        }
    }
}
