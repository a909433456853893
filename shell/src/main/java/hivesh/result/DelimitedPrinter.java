package hivesh.result;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.function.IntPredicate;

/** One line a row, with a delimiter between the values: csv2, tsv2, dsv, csv and tsv. */
class DelimitedPrinter extends RowPrinter {
    enum Quoting {
        NEVER,
        /** Double quotes around a value that a reader would otherwise split or take for a quoted one. */
        WHERE_AMBIGUOUS,
        /** Also around any value that holds a double quote. */
        RFC_4180,
        /** Single quotes around every value, with no escapes. */
        SINGLE_QUOTES
    }

    final Cells cells;
    private final String delimiter;
    private final byte[] delimiterBytes;
    private final Quoting quoting;
    private final boolean showHeader;

    DelimitedPrinter(Cells cells, String delimiter, Quoting quoting, boolean showHeader, OutputStream out) {
        super(out);
        this.cells = cells;
        this.delimiter = delimiter;
        this.delimiterBytes = delimiter.getBytes(StandardCharsets.UTF_8);
        this.quoting = quoting;
        this.showHeader = showHeader;
    }

    @Override
    void open() throws IOException {
        if (showHeader) {
            line(cells.headers(), _ -> false);
        }
    }

    @Override
    void row(RowBatch batch, int row) throws IOException {
        line(cells.row(batch, row), _ -> false);
    }

    /** The values in {@code quoted} get double quotes whether or not they need them. */
    final void line(String[] values, IntPredicate quoted) throws IOException {
        for (int column = 0; column < values.length; column++) {
            if (column > 0) {
                out.bytes(delimiterBytes);
            }
            String value = values[column];
            byte[] bytes = value.getBytes(StandardCharsets.UTF_8);
            if (quoting == Quoting.SINGLE_QUOTES) {
                out.ascii('\'').bytes(bytes).ascii('\'');
            } else if (quoting != Quoting.NEVER && (needsQuotes(value, bytes) || quoted.test(column))) {
                out.ascii('"').text(value.replace("\"", "\"\"")).ascii('"');
            } else {
                out.bytes(bytes);
            }
        }
        out.ascii('\n');
    }

    private boolean needsQuotes(String value, byte[] bytes) {
        byte delimiterStart = delimiterBytes[0];
        for (int i = 0; i < bytes.length; i++) {
            byte b = bytes[i];
            if (b == delimiterStart) {
                // The value's end and the next delimiter can also spell one: "a|" before "||".
                if (delimiterBytes.length == 1 || value.concat(delimiter).indexOf(delimiter) < value.length()) {
                    return true;
                }
                delimiterStart = '\n';
            }
            if (b <= '"' && (b == '\n' || b == '\r' || (b == '"' && (i == 0 || quoting == Quoting.RFC_4180)))) {
                return true;
            }
        }
        return false;
    }
}
