package hivesh.result;

import hivesh.config.Setting;
import hivesh.config.Settings;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/**
 * A table with borders, its columns sized on a window of rows at a time. For a file or pipe the layout is Beeline's,
 * which keeps the first window's header. On a terminal, columns only ever widen, and the header is then drawn again.
 */
final class TablePrinter extends RowPrinter {
    private static final int BORDERS = "|  |".length();
    private static final int GAP = " | ".length();
    private static final int MAX_WINDOW_CHARACTERS = 4 << 20;

    @SuppressWarnings("ArrayRecordComponent") // Never compared or shared.
    private record Row(String[] cells, int[] widths) {
        static Row of(String[] cells) {
            int[] widths = new int[cells.length];
            for (int column = 0; column < cells.length; column++) {
                widths[column] = TerminalText.width(cells[column]);
            }
            return new Row(cells, widths);
        }
    }

    private final Cells cells;
    private final Screen screen;
    private final Row names;
    private final boolean showHeader;
    private final boolean incremental;
    private final int headerInterval;
    private final int windowRows;
    private final int maxColumnWidth;
    private final int uncappedTableWidth;
    private final int maxLineWidth;
    private final List<Row> window = new ArrayList<>();
    private final byte[] bar;
    private int[] widths;
    private String rule = "";
    private int[] headerWidths;
    private long windowCharacters;
    private long rowsUnderHeader;

    TablePrinter(Settings settings, Cells cells, Screen screen, OutputStream out) {
        super(out);
        this.cells = cells;
        this.screen = screen;
        names = Row.of(cells.headers());
        showHeader = settings.get(Setting.SHOW_HEADER);
        incremental = settings.get(Setting.INCREMENTAL);
        headerInterval = settings.get(Setting.HEADER_INTERVAL);
        windowRows = incremental ? settings.get(Setting.INCREMENTAL_BUFFER_ROWS) : Integer.MAX_VALUE;
        maxColumnWidth = settings.get(Setting.MAX_COLUMN_WIDTH);
        uncappedTableWidth = screen.terminal() && !settings.isGiven(Setting.MAX_COLUMN_WIDTH) ? screen.width() : 0;
        int maxWidth = settings.get(Setting.MAX_WIDTH) > 0 ? settings.get(Setting.MAX_WIDTH) : screen.width();
        maxLineWidth =
                settings.get(Setting.TRUNCATE_TABLE) && maxWidth > BORDERS ? maxWidth - BORDERS : Integer.MAX_VALUE;
        bar = screen.faint("|").getBytes(StandardCharsets.UTF_8);
        widths = new int[cells.count()];
        headerWidths = widths;
    }

    @Override
    void row(RowBatch batch, int row) throws IOException {
        Row added = Row.of(cells.row(batch, row));
        window.add(added);
        for (String cell : added.cells()) {
            windowCharacters += cell.length();
        }
        if (window.size() >= windowRows || (incremental && windowCharacters > MAX_WINDOW_CHARACTERS)) {
            printWindow();
        }
    }

    @Override
    void endBatch() throws IOException {
        if (screen.terminal() && incremental && !window.isEmpty()) {
            printWindow();
        }
    }

    @Override
    void close() throws IOException {
        if (rule.isEmpty() || !window.isEmpty()) {
            printWindow();
        }
        out.text(rule);
    }

    private void printWindow() throws IOException {
        widths = measure();
        if (rule.isEmpty() || (screen.terminal() && !Arrays.equals(widths, headerWidths))) {
            headerWidths = widths;
            rule = rule();
            printHeader();
        }
        for (Row row : window) {
            if (showHeader && headerInterval > 0 && rowsUnderHeader == headerInterval) {
                printHeader();
            }
            printLine(row, widths, false);
            rowsUnderHeader++;
        }
        window.clear();
        windowCharacters = 0;
    }

    private int[] measure() {
        int[] measured = names.widths().clone();
        long total = (long) BORDERS - GAP;
        for (int column = 0; column < measured.length; column++) {
            for (Row row : window) {
                measured[column] = Math.max(measured[column], row.widths()[column]);
            }
            total += measured[column] + GAP;
        }
        int cap = total <= uncappedTableWidth ? Integer.MAX_VALUE : maxColumnWidth;
        for (int column = 0; column < measured.length; column++) {
            measured[column] = screen.terminal()
                    ? Math.max(widths[column], Math.min(measured[column], cap))
                    : Math.min(measured[column] + 1, cap);
        }
        return measured;
    }

    private String rule() {
        StringJoiner dashes = new StringJoiner("-+-");
        for (int width : widths) {
            dashes.add("-".repeat(width));
        }
        return screen.faint("+-" + TerminalText.cut(dashes.toString(), maxLineWidth) + "-+") + "\n";
    }

    private void printHeader() throws IOException {
        out.text(rule);
        if (showHeader) {
            printLine(names, headerWidths, true);
            out.text(rule);
        }
        rowsUnderHeader = 0;
    }

    private void printLine(Row row, int[] columnWidths, boolean header) throws IOException {
        int room = maxLineWidth;
        out.bytes(bar).ascii(' ');
        for (int column = 0; column < columnWidths.length && room > 0; column++) {
            if (column > 0) {
                if (room < GAP) {
                    out.text(" | ".substring(0, room));
                    break;
                }
                out.ascii(' ').bytes(bar).ascii(' ');
                room -= GAP;
            }
            String text = row.cells()[column];
            int width = row.widths()[column];
            int field = Math.min(room, Math.max(width, columnWidths[column]));
            int before = Math.min(field, indent(column, Math.max(0, columnWidths[column] - width), header));
            boolean isNull = cells.isShownNull(text);
            if (before + width > field) {
                text = TerminalText.cut(text, field - before);
                width = TerminalText.width(text);
            }
            out.spaces(before)
                    .text(header ? screen.bold(text) : isNull ? screen.faint(text) : text)
                    .spaces(field - before - width);
            room -= field;
        }
        out.ascii(' ').bytes(bar).ascii('\n');
    }

    private int indent(int column, int padding, boolean header) {
        if (screen.terminal()) {
            return cells.isNumeric(column) ? padding : 0;
        }
        return header ? padding / 2 : 0;
    }
}
