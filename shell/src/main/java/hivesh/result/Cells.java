package hivesh.result;

import hivesh.config.Setting;
import hivesh.config.Settings;
import java.nio.ByteBuffer;
import java.util.List;

/** The text of a result's headers and cells: Beeline's for a file or pipe, and made safe and distinct for a terminal. */
final class Cells {
    static final String NULL = "NULL";

    private final List<Column> columns;
    private final HiveType[] types;
    private final ValueText values;
    private final String nullText;
    private final boolean terminal;

    Cells(Settings settings, List<Column> columns, Screen screen) {
        this.columns = columns;
        types = new HiveType[columns.size()];
        for (int column = 0; column < types.length; column++) {
            types[column] = columns.get(column).type();
        }
        values = new ValueText(settings);
        nullText = settings.get(Setting.NULL_AS_EMPTY) ? "" : NULL;
        terminal = screen.terminal();
    }

    int count() {
        return types.length;
    }

    boolean isNumeric(int column) {
        return types[column].isNumeric();
    }

    String[] headers() {
        String[] headers = new String[types.length];
        for (int column = 0; column < headers.length; column++) {
            String name = columns.get(column).name();
            headers[column] = terminal ? TerminalText.printable(name) : name;
        }
        return headers;
    }

    String[] row(RowBatch batch, int row) {
        String[] cells = new String[types.length];
        for (int column = 0; column < cells.length; column++) {
            Object value = batch.value(row, column);
            if (value == null) {
                cells[column] = nullText;
            } else {
                cells[column] = terminal ? shown(value, types[column]) : values.of(value, types[column]);
            }
        }
        return cells;
    }

    /** Whether a cell stands for NULL, which is known only on a terminal. */
    boolean isShownNull(String cell) {
        return terminal && cell.equals(NULL);
    }

    private String shown(Object value, HiveType type) {
        String text = value instanceof ByteBuffer binary && values.binaryAsText()
                ? shownBytes(binary)
                : TerminalText.printable(values.of(value, type));
        return text.equals(NULL) ? "'NULL'" : text;
    }

    private static String shownBytes(ByteBuffer binary) {
        StringBuilder shown = new StringBuilder();
        for (byte b : ValueText.bytes(binary)) {
            if (b >= ' ' && b < 0x7F && b != '\\') {
                shown.append((char) b);
            } else {
                shown.append(TerminalText.hexEscape(b));
            }
        }
        return shown.toString();
    }
}
