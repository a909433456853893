package hivesh.result;

import java.io.IOException;
import java.io.OutputStream;

/** A GitHub-flavoured Markdown table, in which values stay text. */
final class MarkdownPrinter extends RowPrinter {
    private static final String MARKUP = "\\|`*[]<&~$";

    private final Cells cells;
    private final boolean showHeader;

    MarkdownPrinter(Cells cells, boolean showHeader, OutputStream out) {
        super(out);
        this.cells = cells;
        this.showHeader = showHeader;
    }

    @Override
    void open() throws IOException {
        if (showHeader) {
            line(cells.headers());
            for (int column = 0; column < cells.count(); column++) {
                out.text(cells.isNumeric(column) ? "| ---: " : "| --- ");
            }
            out.text("|\n");
        }
    }

    @Override
    void row(RowBatch batch, int row) throws IOException {
        line(cells.row(batch, row));
    }

    private void line(String[] values) throws IOException {
        for (String value : values) {
            out.ascii('|').ascii(' ');
            value(value);
            out.ascii(' ');
        }
        out.ascii('|').ascii('\n');
    }

    private void value(String text) throws IOException {
        int copied = 0;
        for (int i = 0, length = text.length(); i < length; i++) {
            char c = text.charAt(i);
            if (c == '\n' || c == '\r') {
                out.text(text.substring(copied, i)).text(c == '\r' ? "&#13;" : "<br>");
                copied = i + 1;
            } else if (!isAsciiAlphanumeric(c) && (c == '_' ? !isInsideWord(text, i) : MARKUP.indexOf(c) >= 0)) {
                out.text(text.substring(copied, i)).ascii('\\');
                copied = i;
            }
        }
        out.text(text.substring(copied));
    }

    private static boolean isInsideWord(String text, int index) {
        return index > 0
                && index + 1 < text.length()
                && isAsciiAlphanumeric(text.charAt(index - 1))
                && isAsciiAlphanumeric(text.charAt(index + 1));
    }

    private static boolean isAsciiAlphanumeric(char c) {
        return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z');
    }
}
