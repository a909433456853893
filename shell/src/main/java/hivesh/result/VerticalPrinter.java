package hivesh.result;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** One line a value, beside its column's name, and an empty line after each row. */
final class VerticalPrinter extends RowPrinter {
    private final Cells cells;
    private final Screen screen;
    private final byte[][] labels;

    VerticalPrinter(Cells cells, Screen screen, OutputStream out) {
        super(out);
        this.cells = cells;
        this.screen = screen;
        String[] names = cells.headers();
        int width = 0;
        for (String name : names) {
            width = Math.max(width, TerminalText.width(name));
        }
        labels = new byte[names.length][];
        for (int column = 0; column < names.length; column++) {
            String label = screen.bold(names[column]) + " ".repeat(width + 2 - TerminalText.width(names[column]));
            labels[column] = label.getBytes(StandardCharsets.UTF_8);
        }
    }

    @Override
    void row(RowBatch batch, int row) throws IOException {
        String[] values = cells.row(batch, row);
        for (int column = 0; column < values.length; column++) {
            String value = values[column];
            out.bytes(labels[column])
                    .text(cells.isShownNull(value) ? screen.faint(value) : value)
                    .ascii('\n');
        }
        out.ascii('\n');
    }
}
