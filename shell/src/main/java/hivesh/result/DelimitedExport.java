package hivesh.result;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** A CSV or TSV file that a spreadsheet may open, or {@code !import} read back. */
final class DelimitedExport extends DelimitedPrinter {
    private final FormulaGuard guard;

    DelimitedExport(Cells cells, String delimiter, Quoting quoting, FormulaGuard guard, OutputStream out) {
        super(cells, delimiter, quoting, true, out);
        this.guard = guard;
    }

    @Override
    void open() throws IOException {
        line(Arrays.stream(cells.headers()).map(guard::asText).toArray(String[]::new), _ -> false);
    }

    @Override
    void row(RowBatch batch, int row) throws IOException {
        String[] values = cells.row(batch, row);
        boolean empty = Arrays.stream(values).allMatch(String::isEmpty);
        for (int column = 0; column < values.length; column++) {
            values[column] = cells.isNumeric(column) ? values[column] : guard.asText(values[column]);
        }
        // Readers skip an empty row, and would take the bare word for NULL.
        line(
                values,
                column -> (empty && column == 0)
                        || (values[column].equals(Cells.NULL) && batch.value(row, column) != null));
    }
}
