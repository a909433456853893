package hivesh.result;

import java.io.IOException;

/** Writes one result in one format. Made for that result's columns and an output that it never closes. */
public interface ResultPrinter {
    void print(RowBatch batch) throws IOException;

    /** Ends a complete result and flushes. Not called for a result that was cut short. */
    void finish() throws IOException;
}
