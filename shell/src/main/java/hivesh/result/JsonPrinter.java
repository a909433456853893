package hivesh.result;

import hivesh.config.Settings;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One JSON object a row: each on a line of its own, or all in a document as Beeline's {@code resultset}. */
final class JsonPrinter extends RowPrinter {
    enum Layout {
        DOCUMENT,
        LINES,
        /** Beeline's jsonfile, which prints an empty line for no rows. */
        AT_LEAST_ONE_LINE
    }

    private static final String NUMBER = "-?(0|[1-9]\\d*)(\\.\\d+)?([eE][-+]?\\d+)?";

    private final List<Column> columns;
    private final ValueText values;
    private final Layout layout;
    private final boolean terminal;
    private final byte[][] keys;
    private final @Nullable Pattern formattedNumber;
    private boolean first = true;

    JsonPrinter(Settings settings, List<Column> columns, Layout layout, Screen screen, OutputStream out) {
        super(out);
        this.columns = columns;
        this.values = new ValueText(settings);
        this.layout = layout;
        this.terminal = screen.terminal();
        formattedNumber = values.formatsNumbers() ? Pattern.compile(NUMBER) : null;
        keys = new byte[columns.size()][];
        for (int column = 0; column < keys.length; column++) {
            String key =
                    (column == 0 ? "\"" : ",\"") + escaped(columns.get(column).name()) + "\":";
            keys[column] = key.getBytes(StandardCharsets.UTF_8);
        }
    }

    @Override
    void open() throws IOException {
        if (layout == Layout.DOCUMENT) {
            out.text("{\"resultset\":[");
        }
    }

    @Override
    void row(RowBatch batch, int row) throws IOException {
        if (layout == Layout.DOCUMENT && !first) {
            out.ascii(',');
        }
        first = false;
        out.ascii('{');
        for (int column = 0; column < keys.length; column++) {
            out.bytes(keys[column]);
            value(batch.value(row, column), columns.get(column).type());
        }
        out.ascii('}');
        if (layout != Layout.DOCUMENT) {
            out.ascii('\n');
        }
    }

    @Override
    void close() throws IOException {
        if (layout == Layout.DOCUMENT) {
            out.text("]}\n");
        } else if (layout == Layout.AT_LEAST_ONE_LINE && first) {
            out.ascii('\n');
        }
    }

    private void value(@Nullable Object value, HiveType type) throws IOException {
        if (value == null) {
            out.text("null");
            return;
        }
        // A JSON string cannot hold arbitrary bytes, so binary is never decoded as text here.
        String text = value instanceof ByteBuffer binary && values.binaryAsText()
                ? Base64.getEncoder().encodeToString(ValueText.bytes(binary))
                : values.of(value, type);
        if (value instanceof Boolean || (type.isNumeric() && isJsonNumber(value, text))) {
            out.text(text);
        } else {
            out.ascii('"').text(escaped(text)).ascii('"');
        }
    }

    private boolean isJsonNumber(Object value, String text) {
        if (formattedNumber != null) {
            return formattedNumber.matcher(text).matches();
        }
        return !(value instanceof Double number) || Double.isFinite(number);
    }

    private String escaped(String text) {
        StringBuilder escaped = null;
        int copied = 0;
        for (int i = 0, length = text.length(); i < length; i++) {
            char c = text.charAt(i);
            if (c < ' ' || c == '"' || c == '\\' || (terminal && TerminalText.isControl(c))) {
                if (escaped == null) {
                    escaped = new StringBuilder(length + 16);
                }
                escaped.append(text, copied, i).append(escape(c));
                copied = i + 1;
            }
        }
        return escaped == null
                ? text
                : escaped.append(text, copied, text.length()).toString();
    }

    private static String escape(char c) {
        return switch (c) {
            case '"' -> "\\\"";
            case '\\' -> "\\\\";
            case '\b' -> "\\b";
            case '\f' -> "\\f";
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            default -> TerminalText.unicodeEscape(c);
        };
    }
}
