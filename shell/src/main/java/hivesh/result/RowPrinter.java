package hivesh.result;

import java.io.IOException;
import java.io.OutputStream;

/** A format that writes an opening, then each row, then a closing. */
abstract class RowPrinter implements ResultPrinter {
    final Utf8Output out;
    private boolean opened;

    RowPrinter(OutputStream out) {
        this.out = new Utf8Output(out);
    }

    void open() throws IOException {}

    abstract void row(RowBatch batch, int row) throws IOException;

    void endBatch() throws IOException {}

    void close() throws IOException {}

    @Override
    public final void print(RowBatch batch) throws IOException {
        openOnce();
        for (int row = 0, rows = batch.size(); row < rows; row++) {
            row(batch, row);
        }
        endBatch();
        out.flush();
    }

    @Override
    public final void finish() throws IOException {
        openOnce();
        close();
        out.flush();
    }

    private void openOnce() throws IOException {
        if (!opened) {
            opened = true;
            open();
        }
    }
}
