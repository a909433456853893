package hivesh.catalog;

import hivesh.session.Rows;
import hivesh.sql.syntax.TableName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** Reads the answers to DESCRIBE FORMATTED, whose layout differs between Hive versions. */
final class Descriptions {
    private Descriptions() {}

    static Table table(TableName name, Rows rows) {
        List<Field> columns = new ArrayList<>();
        List<Field> partitionColumns = new ArrayList<>();
        Map<String, String> details = new HashMap<>();
        Map<String, String> parameters = new HashMap<>();
        String section = "";
        for (List<@Nullable String> row : rows.rows()) {
            String first = cell(row, 0);
            String second = cell(row, 1);
            if (first.startsWith("# ")) {
                section = first.equals("# col_name") ? section : first;
            } else if (section.isEmpty() || section.equals("# Partition Information")) {
                if (!first.isEmpty() && !second.isEmpty()) {
                    (section.isEmpty() ? columns : partitionColumns).add(new Field(first, second));
                }
            } else if (first.endsWith(":")) {
                details.putIfAbsent(first.substring(0, first.length() - 1), second);
            } else if (first.isEmpty() && !second.isEmpty()) {
                parameters.put(second, cell(row, 2));
            }
        }
        return new Table(
                name, List.copyOf(columns), List.copyOf(partitionColumns), Map.copyOf(details), Map.copyOf(parameters));
    }

    static Optional<ColumnStatistics> statistics(Rows rows) {
        Map<String, String> values = new HashMap<>();
        List<@Nullable String> header = List.of();
        for (List<@Nullable String> row : rows.rows()) {
            values.put(cell(row, 0), cell(row, 1));
            // 2.3 prints one wide row under a header, where later versions print a row for each figure.
            if (cell(row, 0).equals("# col_name")) {
                header = row;
            } else if (!cell(row, 0).isEmpty()) {
                for (int i = 0; i < header.size(); i++) {
                    values.putIfAbsent(cell(header, i), cell(row, i));
                }
            }
        }
        long nulls = NumberUtils.toLong(values.get("num_nulls"), -1);
        long distinct = NumberUtils.toLong(values.get("distinct_count"), 0);
        return nulls < 0 ? Optional.empty() : Optional.of(new ColumnStatistics(nulls, distinct));
    }

    private static String cell(List<@Nullable String> row, int index) {
        String value = index < row.size() ? row.get(index) : null;
        return value == null ? "" : value.strip();
    }
}
