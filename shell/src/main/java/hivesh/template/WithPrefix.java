package hivesh.template;

import hivesh.sql.Lexer;
import hivesh.sql.Span;
import hivesh.sql.Statement;
import hivesh.sql.TokenKind;

/** The {@code !with key=value} before a statement, which scopes settings to it. */
public final class WithPrefix {
    private WithPrefix() {}

    /** Where the statement starts, counting a {@code !with} or {@code !profile} that it stands under. */
    public static int start(Statement statement) {
        Span span = statement.span();
        String text = span.source().text();
        int from = text.lastIndexOf(';', span.start()) + 1;
        return Lexer.significant(text.substring(from, span.start())).stream()
                .filter(token -> token.kind() == TokenKind.COMMAND_PREFIX)
                .findFirst()
                .map(token -> from + token.start())
                .orElse(span.start());
    }

    static boolean isPresent(Statement statement) {
        return start(statement) < statement.span().start();
    }

    /** Scopes settings, each written as {@code key=value}, to the statement. */
    public static Edit add(Statement statement, String settings) {
        Span span = statement.span();
        String command = isPresent(statement) ? "" : "!with ";
        return Edit.insert(span.start(), command + settings + Edit.newLine(span.source(), span.start()));
    }
}
