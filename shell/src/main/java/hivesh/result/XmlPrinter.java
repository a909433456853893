package hivesh.result;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A {@code resultset} of {@code result} elements, with the values as attributes or as child elements. */
final class XmlPrinter extends RowPrinter {
    private static final int ESCAPE_LENGTH = 6;

    private final Cells cells;
    private final boolean attributes;
    private final boolean wellFormed;
    private final byte[][] openings;
    private final byte[][] closings;

    /** Unless {@code wellFormed}, only what Beeline escapes is escaped, and a parser may refuse the result. */
    XmlPrinter(Cells cells, boolean attributes, boolean wellFormed, OutputStream out) {
        super(out);
        this.cells = cells;
        this.attributes = attributes;
        this.wellFormed = wellFormed;
        String[] headers = cells.headers();
        openings = new byte[headers.length][];
        closings = new byte[headers.length][];
        Set<String> taken = new HashSet<>();
        for (int column = 0; column < headers.length; column++) {
            String name = wellFormed ? legalName(headers[column], taken) : headers[column];
            openings[column] =
                    (attributes ? " " + name + "=\"" : "    <" + name + ">").getBytes(StandardCharsets.UTF_8);
            closings[column] = (attributes ? "\"" : "</" + name + ">\n").getBytes(StandardCharsets.UTF_8);
        }
    }

    @Override
    void open() throws IOException {
        out.text("<resultset>\n");
    }

    @Override
    void row(RowBatch batch, int row) throws IOException {
        out.text(attributes ? "  <result" : "  <result>\n");
        String[] values = cells.row(batch, row);
        for (int column = 0; column < values.length; column++) {
            out.bytes(openings[column]);
            value(values[column]);
            out.bytes(closings[column]);
        }
        out.text(attributes ? "/>\n" : "  </result>\n");
    }

    @Override
    void close() throws IOException {
        out.text("</resultset>\n");
    }

    private void value(String text) throws IOException {
        int copied = 0;
        for (int i = 0, length = text.length(); i < length; i++) {
            char c = text.charAt(i);
            String escape = c > '>' && c < 0xFFFE && c != '\\' ? null : escape(c, text, i);
            if (escape != null) {
                out.text(text.substring(copied, i)).text(escape);
                copied = i + 1;
            }
        }
        out.text(text.substring(copied));
    }

    private @Nullable String escape(char c, String text, int index) {
        if (!wellFormed && c != '"' && c != '<') {
            return null;
        }
        return switch (c) {
            case '"' -> "&quot;";
            case '<' -> "&lt;";
            case '&' -> "&amp;";
            case '>' -> !attributes && text.startsWith("]]", index - 2) ? "&gt;" : null;
            case '\r' -> "&#13;";
            // A parser turns these into spaces in an attribute.
            case '\n', '\t' -> attributes ? "&#" + (int) c + ";" : null;
            // Text that looks like one of the escapes below must not be read as one.
            case '\\' -> looksEscaped(text, index) ? TerminalText.unicodeEscape(c) : null;
            // XML 1.0 has no way to write these, not even as references.
            default -> c < ' ' || c >= 0xFFFE ? TerminalText.unicodeEscape(c) : null;
        };
    }

    private static boolean looksEscaped(String text, int backslash) {
        int end = backslash + ESCAPE_LENGTH;
        return end <= text.length()
                && text.charAt(backslash + 1) == 'u'
                && text.substring(backslash + 2, end).chars().allMatch(HexFormat::isHexDigit);
    }

    private String legalName(String header, Set<String> taken) {
        String name = header.replaceAll("[^\\p{L}\\p{Nd}._-]", "_").replaceFirst("^(?![\\p{L}_])", "_");
        while (attributes && !taken.add(name)) {
            name += "_";
        }
        return name;
    }
}
