package hivesh.run;

import hivesh.result.Column;
import hivesh.result.ResultPrinter;
import hivesh.result.RowBatch;
import hivesh.session.Execution;
import hivesh.session.SessionException;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A result to be read once, from the server or from memory. */
public record RowSource(List<Column> columns, Batches batches) {
    /** Hands out the next rows, or null at the end. */
    public interface Batches {
        @Nullable
        RowBatch next() throws SessionException;
    }

    public static RowSource of(Execution execution) {
        return new RowSource(execution.columns(), execution::next);
    }

    /** These batches first, then this source's own. */
    public RowSource after(List<RowBatch> first) {
        Iterator<RowBatch> waiting = first.iterator();
        return new RowSource(columns, () -> waiting.hasNext() ? waiting.next() : batches.next());
    }

    /** Gives every row to a printer, finishes it, and returns their number. */
    public long drainTo(ResultPrinter printer) throws IOException, SessionException {
        long rows = 0;
        for (RowBatch batch = batches.next(); batch != null; batch = batches.next()) {
            printer.print(batch);
            rows += batch.size();
        }
        printer.finish();
        return rows;
    }
}
