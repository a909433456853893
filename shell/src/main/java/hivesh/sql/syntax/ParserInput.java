package hivesh.sql.syntax;

import hivesh.sql.Lexer;
import hivesh.sql.Span;
import hivesh.sql.Token;
import hivesh.sql.TokenKind;
import hivesh.sql.Variables;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * A statement as the parser must see it: comments blanked, variables expanded, and a stand-in for each unbound variable
 * outside a string. Knows where each character was written.
 */
final class ParserInput {
    private static final Pattern BEFORE_CONSTANT = Pattern.compile(
            "(?is).*(\\b(limit|offset|interval|into|bucket|of)|\\bpartition\\s*\\([^()]*=|\\blimit\\s+\\w+\\s*,)\\s*");
    private static final Pattern AFTER_CONSTANT = Pattern.compile("(?i)\\s+(preceding|following|buckets)\\b");
    private static final int LOOK_BEHIND = 200;

    /** The text from {@code start} up to {@code end} replaces what was written from {@code from} up to {@code to}. */
    private record Replacement(int start, int end, int from, int to) {}

    private final Span written;
    private final StringBuilder text = new StringBuilder();
    private final NavigableMap<Integer, Replacement> replacements = new TreeMap<>();
    private boolean hasStandIns;

    ParserInput(Span written, Variables variables) {
        this.written = written;
        String source = written.text();
        for (Token token : Lexer.tokenize(source)) {
            if (token.isComment()) {
                text.append(" ".repeat(token.text().length()));
            } else if (token.text().contains("${")) {
                appendExpanded(token, source, variables);
            } else {
                text.append(token.text());
            }
        }
    }

    String text() {
        return text.toString();
    }

    boolean hasStandIns() {
        return hasStandIns;
    }

    /** Where a piece of the parser's text was written. Part of a variable's value counts as the whole reference. */
    Span span(int start, int end) {
        int length = written.end() - written.start();
        int from = Math.min(origin(start, false), length);
        return written.part(from, end <= start ? from : Math.min(origin(end - 1, true), length));
    }

    private int origin(int offset, boolean past) {
        Map.Entry<Integer, Replacement> entry = replacements.floorEntry(offset);
        int step = past ? 1 : 0;
        if (entry == null) {
            return offset + step;
        }
        Replacement last = entry.getValue();
        if (offset < last.end()) {
            return past ? last.to() : last.from();
        }
        return last.to() + offset - last.end() + step;
    }

    private void appendExpanded(Token token, String source, Variables variables) {
        String value = variables.expand(token.text());
        if (token.kind() == TokenKind.VARIABLE && value.contains("${")) {
            hasStandIns = true;
            value = needsConstant(source, token) ? "1" : "unbound";
        }
        int start = text.length();
        text.append(value);
        replacements.put(start, new Replacement(start, text.length(), token.start(), token.end()));
    }

    private boolean needsConstant(String source, Token token) {
        String before = text.substring(Math.max(0, text.length() - LOOK_BEHIND));
        boolean insertInto = before.stripTrailing().toLowerCase(Locale.ROOT).endsWith("into");
        return (BEFORE_CONSTANT.matcher(before).matches() && !insertInto)
                || AFTER_CONSTANT
                        .matcher(source)
                        .region(token.end(), source.length())
                        .lookingAt();
    }
}
