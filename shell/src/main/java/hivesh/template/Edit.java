package hivesh.template;

import hivesh.sql.Lexer;
import hivesh.sql.Source;
import hivesh.sql.Span;
import hivesh.sql.Token;
import hivesh.sql.TokenKind;
import java.util.Comparator;
import java.util.List;

/** Puts {@code text} in place of the characters from {@code start} up to {@code end}. */
public record Edit(int start, int end, String text) {
    public static Edit insert(int offset, String text) {
        return new Edit(offset, offset, text);
    }

    /** Replaces a span. Comments inside it move to just after the new text. */
    public static Edit replace(Span span, String text) {
        StringBuilder kept = new StringBuilder(text);
        for (Token comment : comments(span)) {
            if (!text.contains(comment.text())) {
                kept.append(' ').append(comment.text());
                kept.append(comment.kind() == TokenKind.LINE_COMMENT ? newLine(span.source(), span.end()) : "");
            }
        }
        return new Edit(span.start(), span.end(), kept.toString());
    }

    /** The text after edits that do not overlap. */
    public static String apply(String text, List<Edit> edits) {
        StringBuilder out = new StringBuilder(text.length());
        int position = 0;
        for (Edit edit :
                edits.stream().sorted(Comparator.comparingInt(Edit::start)).toList()) {
            out.append(text, position, edit.start).append(edit.text);
            position = edit.end;
        }
        return out.append(text, position, text.length()).toString();
    }

    /** A line break as the source spells it, followed by the indentation of the line at the offset. */
    static String newLine(Source source, int offset) {
        String line = source.lineText(source.line(offset));
        boolean crlf = source.text().startsWith("\r\n", source.lineStart(2) - 2);
        return (crlf ? "\r\n" : "\n")
                + line.substring(0, line.length() - line.stripLeading().length());
    }

    static List<Token> comments(Span span) {
        // The prefix keeps the lexer from taking the piece for the start of a statement.
        return Lexer.tokenize("( " + span.text()).stream()
                .filter(Token::isComment)
                .toList();
    }
}
