package hivesh.result;

import java.util.HexFormat;
import org.jline.utils.WCWidth;

/** Makes other people's text safe to show, and measures it. */
public final class TerminalText {
    private TerminalText() {}

    /** The text with an escape in place of each character that a terminal would obey rather than show. */
    public static String printable(String text) {
        int start = 0;
        while (start < text.length() && !isControl(text.charAt(start))) {
            start++;
        }
        if (start == text.length()) {
            return text;
        }
        StringBuilder shown = new StringBuilder(text.length() + 8).append(text, 0, start);
        for (int i = start; i < text.length(); i++) {
            char c = text.charAt(i);
            if (isControl(c)) {
                shown.append(escape(c));
            } else {
                shown.append(c);
            }
        }
        return shown.toString();
    }

    /** The number of terminal cells that the text fills. */
    public static int width(String text) {
        int cells = 0;
        for (int i = 0; i < text.length(); ) {
            int codePoint = text.codePointAt(i);
            cells += width(codePoint);
            i += Character.charCount(codePoint);
        }
        return cells;
    }

    /** The longest start of the text that fits in this many cells. */
    public static String cut(String text, int cells) {
        int used = 0;
        for (int i = 0; i < text.length(); ) {
            int codePoint = text.codePointAt(i);
            used += width(codePoint);
            if (used > cells) {
                return text.substring(0, i);
            }
            i += Character.charCount(codePoint);
        }
        return text;
    }

    /** C0, DEL, C1, the line and paragraph separators, and the controls that reorder bidirectional text. */
    static boolean isControl(char c) {
        return c < ' ' || (c >= 0x7F && (c <= 0x9F || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069)));
    }

    static String hexEscape(byte value) {
        return "\\x" + HexFormat.of().withUpperCase().toHexDigits(value);
    }

    static String unicodeEscape(char c) {
        return "\\u" + HexFormat.of().withUpperCase().toHexDigits(c);
    }

    private static String escape(char c) {
        return switch (c) {
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            default -> c < 0x80 ? hexEscape((byte) c) : unicodeEscape(c);
        };
    }

    private static int width(int codePoint) {
        // Nothing below the combining marks is wide or invisible, and this keeps JLine unloaded for Latin text.
        return codePoint < 0x300 ? 1 : Math.max(0, WCWidth.wcwidth(codePoint));
    }
}
