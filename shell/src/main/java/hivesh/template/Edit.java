package hivesh.template;

import hivesh.sql.Lexer;
import hivesh.sql.Source;
import hivesh.sql.Span;
import hivesh.sql.Token;
import hivesh.sql.TokenKind;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts {@code text} in place of the characters from {@code start} up to {@code end}. */
public record Edit(int start, int end, String text) {
    public static Edit insert(int offset, String text) {
        return new Edit(offset, offset, text);
    }

    /** Replaces a span. Comments inside it move to just after the new text. */
    public static Edit replace(Span span, String text) {
        StringBuilder kept = new StringBuilder(text);
        for (Token comment : commentsLost(span, text)) {
            kept.append(' ').append(comment.text());
            kept.append(comment.kind() == TokenKind.LINE_COMMENT ? newLine(span.source(), span.end()) : "");
        }
        return new Edit(span.start(), span.end(), kept.toString());
    }

    /** The text after edits that do not overlap. */
    public static String apply(String text, List<Edit> edits) {
        StringBuilder out = new StringBuilder(text.length());
        int position = 0;
        for (Edit edit : inOrder(edits)) {
            out.append(text, position, edit.start).append(edit.text);
            position = edit.end;
        }
        return out.append(text, position, text.length()).toString();
    }

    /** Tells where the character at an offset stands after the edits, if they leave it alone. */
    public static IntUnaryOperator moves(List<Edit> edits) {
        NavigableMap<Integer, Integer> shifts = new TreeMap<>(Map.of(0, 0));
        int shift = 0;
        for (Edit edit : inOrder(edits)) {
            shift += edit.growth();
            shifts.put(edit.end, shift);
        }
        return offset -> offset + shifts.floorEntry(offset).getValue();
    }

    static List<Edit> inOrder(List<Edit> edits) {
        return edits.stream().sorted(Comparator.comparingInt(Edit::start)).toList();
    }

    int growth() {
        return text.length() - (end - start);
    }

    /** A line break as the source spells it, followed by the indentation of the line at the offset. */
    static String newLine(Source source, int offset) {
        String text = source.text();
        int start = source.lineStart(source.line(offset));
        int end = start;
        while (text.startsWith(" ", end) || text.startsWith("\t", end)) {
            end++;
        }
        return (text.startsWith("\r\n", source.lineStart(2) - 2) ? "\r\n" : "\n") + text.substring(start, end);
    }

    /** The comments in the span that its replacement lacks. */
    static List<Token> commentsLost(Span span, String replacement) {
        Set<String> kept = comments(replacement).map(Token::text).collect(Collectors.toSet());
        return comments(span.text())
                .filter(comment -> !kept.contains(comment.text()))
                .toList();
    }

    private static Stream<Token> comments(String piece) {
        // The prefix keeps the lexer from taking the piece for the start of a statement.
        return Lexer.tokenize("( " + piece).stream().filter(Token::isComment);
    }
}
