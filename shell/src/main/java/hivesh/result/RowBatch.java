package hivesh.result;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rows held column by column, as they came off the wire. A value is a Boolean, Byte, Short, Integer, Long, Double (FLOAT
 * too) or ByteBuffer; every other type is a String in the server's spelling.
 */
public record RowBatch(List<Values> columns) {
    /** One column's values. Where the bit in {@code nulls} is set, the value is a placeholder. */
    public record Values(List<?> values, BitSet nulls) {}

    /** A batch of these rows, which all have the same length and may hold nulls. */
    public static RowBatch ofRows(List<? extends List<? extends @Nullable Object>> rows) {
        List<Values> columns = new ArrayList<>();
        for (int column = 0; !rows.isEmpty() && column < rows.getFirst().size(); column++) {
            List<@Nullable Object> values = new ArrayList<>();
            BitSet nulls = new BitSet();
            for (List<? extends @Nullable Object> row : rows) {
                nulls.set(values.size(), row.get(column) == null);
                values.add(row.get(column));
            }
            columns.add(new Values(values, nulls));
        }
        return new RowBatch(columns);
    }

    public int size() {
        return columns.isEmpty() ? 0 : columns.getFirst().values().size();
    }

    public @Nullable Object value(int row, int column) {
        Values values = columns.get(column);
        return values.nulls().get(row) ? null : values.values().get(row);
    }

    /** The rows from {@code from} up to {@code to}. */
    public RowBatch slice(int from, int to) {
        return new RowBatch(columns.stream()
                .map(column -> new Values(
                        column.values().subList(from, to), column.nulls().get(from, to)))
                .toList());
    }
}
