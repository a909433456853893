package hivesh.sql;

import java.util.Locale;

/** Writes users' text into SQL so that it stays text, and reads it back. */
public final class Quoting {
    private Quoting() {}

    /** A string literal. The server expands variables inside literals too, so a {@code $} before a brace is escaped. */
    public static String literal(String value) {
        StringBuilder out = new StringBuilder(value.length() + 2).append('\'');
        for (int i = 0; i < value.length(); i++) {
            char c = value.charAt(i);
            switch (c) {
                case '\\', '\'' -> out.append('\\').append(c);
                case '\n' -> out.append("\\n");
                case '\r' -> out.append("\\r");
                case '\t' -> out.append("\\t");
                case '$' -> out.append(value.startsWith("{", i + 1) ? "\\044" : "$");
                default -> out.append(c < ' ' ? String.format(Locale.ROOT, "\\%03o", (int) c) : c);
            }
        }
        return out.append('\'').toString();
    }

    /** A name in backticks, which is right for reserved words on every Hive version. */
    public static String name(String name) {
        return '`' + name.replace("`", "``") + '`';
    }

    public static String unquoteName(String name) {
        boolean quoted = name.length() >= 2 && name.startsWith("`") && name.endsWith("`");
        return quoted ? name.substring(1, name.length() - 1).replace("``", "`") : name;
    }

    /** The value of a closed string literal, by Hive's rules for escapes. */
    public static String unquoteLiteral(String literal) {
        StringBuilder out = new StringBuilder(literal.length());
        int end = literal.length() - 1;
        for (int i = 1; i < end; i++) {
            char c = literal.charAt(i);
            if (c != '\\') {
                out.append(c);
            } else if (literal.charAt(i + 1) == 'u' && hasDigits(literal, i + 2, 4, 16)) {
                out.append((char) Integer.parseInt(literal, i + 2, i + 6, 16));
                i += 5;
            } else if (literal.charAt(i + 1) <= '1' && hasDigits(literal, i + 1, 3, 8)) {
                out.append((char) Integer.parseInt(literal, i + 1, i + 4, 8));
                i += 3;
            } else {
                out.append(unescape(literal.charAt(++i)));
            }
        }
        return out.toString();
    }

    private static boolean hasDigits(String text, int from, int count, int radix) {
        return from + count < text.length()
                && text.substring(from, from + count).chars().allMatch(c -> Character.digit(c, radix) >= 0);
    }

    private static String unescape(char escaped) {
        return switch (escaped) {
            case '0' -> "\0";
            case 'b' -> "\b";
            case 'n' -> "\n";
            case 'r' -> "\r";
            case 't' -> "\t";
            case 'Z' -> "\032";
            // LIKE needs to see these two still escaped.
            case '%', '_' -> "\\" + escaped;
            default -> String.valueOf(escaped);
        };
    }
}
