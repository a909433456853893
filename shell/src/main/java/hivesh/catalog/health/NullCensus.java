package hivesh.catalog.health;

import hivesh.catalog.Table;
import hivesh.session.Queries;
import hivesh.session.SessionException;
import hivesh.sql.Quoting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How one column spells "no value", and its commonest values.
 *
 * @param blanks the rows for each of {@link #SPELLINGS}, in that order
 * @param commonest values as SQL writes them, with their rows, most first
 */
public record NullCensus(String column, long rows, List<Long> blanks, Map<String, Long> commonest) {
    public static final List<String> SPELLINGS = List.of("NULL", "''", "'null'", "'NULL'");

    private static final int COMMONEST = 5;

    /** Counts all the columns in one scan. */
    public static List<NullCensus> take(Table table, List<String> columns, Queries queries) throws SessionException {
        String values = columns.stream()
                .map(column -> "cast(" + Quoting.name(column) + " as string)")
                .collect(Collectors.joining(", "));
        String sql = "select hivesh_column, hivesh_value, n, total, place from (select hivesh_column, hivesh_value, n,"
                + " sum(n) over (partition by hivesh_column) total,"
                + " row_number() over (partition by hivesh_column order by n desc, coalesce(hivesh_value, '')) place"
                + " from (select hivesh_column, hivesh_value, count(*) n from "
                + table.name().sql()
                + " lateral view posexplode(array(" + values + ")) cells as hivesh_column, hivesh_value"
                + " group by hivesh_column, hivesh_value) counted) ranked"
                + " where place <= " + COMMONEST + " or hivesh_value is null or hivesh_value in ('', 'null', 'NULL')";
        List<List<@Nullable String>> rows = new ArrayList<>(queries.query(sql).rows());
        rows.sort(Comparator.comparingLong(row -> Long.parseLong(row.get(4))));
        return IntStream.range(0, columns.size())
                .mapToObj(index -> of(
                        columns.get(index),
                        rows.stream()
                                .filter(row -> String.valueOf(index).equals(row.get(0)))
                                .toList()))
                .toList();
    }

    private static NullCensus of(String column, List<List<@Nullable String>> rows) {
        Map<String, Long> counts = new LinkedHashMap<>();
        for (List<@Nullable String> row : rows) {
            String value = row.get(1);
            counts.put(value == null ? "NULL" : Quoting.literal(value), Long.parseLong(row.get(2)));
        }
        Map<String, Long> commonest = new LinkedHashMap<>();
        counts.entrySet().stream().limit(COMMONEST).forEach(entry -> commonest.put(entry.getKey(), entry.getValue()));
        return new NullCensus(
                column,
                rows.isEmpty() ? 0 : Long.parseLong(rows.get(0).get(3)),
                SPELLINGS.stream()
                        .map(spelling -> counts.getOrDefault(spelling, 0L))
                        .toList(),
                commonest);
    }
}
