package hivesh.session;

import hivesh.result.RowBatch;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** A fingerprint of a run of rows that does not depend on how they were cut into batches. */
final class RowDigest {
    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;
    private static final long NULL = 1L << 40;

    private long[] columns = new long[0];
    private long rows;

    void add(RowBatch batch) {
        if (batch.size() == 0) {
            return;
        }
        columns = Arrays.copyOf(columns, batch.columns().size());
        for (int column = 0; column < columns.length; column++) {
            columns[column] = extend(columns[column], batch.columns().get(column));
        }
        rows += batch.size();
    }

    long rows() {
        return rows;
    }

    boolean matches(RowDigest other) {
        return rows == other.rows && Arrays.equals(columns, other.columns);
    }

    private static long extend(long digest, RowBatch.Values column) {
        List<?> values = column.values();
        BitSet nulls = column.nulls();
        long hash = digest;
        for (int row = 0; row < values.size(); row++) {
            long value = nulls.get(row) ? NULL : values.get(row).hashCode();
            hash = Long.rotateLeft((hash + value + 1) * MULTIPLIER, 29);
        }
        return hash;
    }
}
