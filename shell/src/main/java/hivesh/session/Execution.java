package hivesh.session;

import hivesh.result.Column;
import hivesh.result.RowBatch;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A statement that has succeeded, with its result, if it has one, still to be read. */
public final class Execution implements AutoCloseable {
    private final List<Column> columns;
    private long modifiedRows;
    private final ResultReader reader;
    private final @Nullable Cancellation detachOn;
    private boolean atEnd;
    private boolean detached;

    Execution(List<Column> columns, long modifiedRows, ResultReader reader, @Nullable Cancellation detachOn) {
        this.columns = columns;
        this.modifiedRows = modifiedRows;
        this.reader = reader;
        this.detachOn = detachOn;
        this.atEnd = columns.isEmpty();
    }

    /** The result's columns; none if the statement has no result. */
    public List<Column> columns() {
        return columns;
    }

    /** The rows that it wrote, where the server counts them. */
    public OptionalLong modifiedRows() {
        return modifiedRows > 0 ? OptionalLong.of(modifiedRows) : OptionalLong.empty();
    }

    Execution withoutCount() {
        modifiedRows = -1;
        return this;
    }

    /** The next rows, or null once every row has been handed out. */
    public @Nullable RowBatch next() throws SessionException {
        if (atEnd) {
            return null;
        }
        if (detachOn != null) {
            detached = true;
            detachOn.checkDetach();
            detached = false;
        }
        RowBatch batch = reader.next();
        atEnd = batch == null;
        return batch;
    }

    /** Reads what is left, as text. */
    public Rows rows() throws SessionException {
        List<List<@Nullable String>> rows = new ArrayList<>();
        for (RowBatch batch = next(); batch != null; batch = next()) {
            for (int row = 0; row < batch.size(); row++) {
                List<@Nullable String> values = new ArrayList<>(columns.size());
                for (int column = 0; column < columns.size(); column++) {
                    Object value = batch.value(row, column);
                    values.add(
                            value instanceof ByteBuffer bytes
                                    ? StandardCharsets.UTF_8
                                            .decode(bytes.duplicate())
                                            .toString()
                                    : Objects.toString(value, null));
                }
                rows.add(values);
            }
        }
        return new Rows(columns.stream().map(Column::name).toList(), rows);
    }

    @Override
    public void close() {
        reader.close();
        if (!detached) {
            reader.closeOperation();
        }
    }
}
