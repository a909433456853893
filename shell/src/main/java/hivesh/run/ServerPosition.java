package hivesh.run;

import hivesh.sql.Lexer;
import hivesh.sql.Source;
import hivesh.sql.Span;
import hivesh.sql.Statement;
import hivesh.sql.Token;
import hivesh.sql.Variables;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A server's error, moved from its place in the statement to its place in the user's file.
 *
 * @param message without the server's own line and column, which would only mislead
 */
record ServerPosition(String message, Span span) {
    private static final Pattern POSITION =
            Pattern.compile("(?i)(?:line |(?<=SemanticException ))(\\d{1,9}):(\\d{1,9}) ");

    static ServerPosition find(String message, Statement statement, Variables variables) {
        Matcher position = POSITION.matcher(message);
        if (!position.find()) {
            return new ServerPosition(message, tokenAt(statement, 0));
        }
        String sent = statement.sql();
        int line = Integer.parseInt(position.group(1));
        int expandedOffset = line == 0
                ? 0
                : new Source("", variables.expand(sent)).lineStart(line) + Integer.parseInt(position.group(2));
        int offset = Math.min(beforeExpansion(expandedOffset, sent, variables), sent.length());
        // The statement as sent has the same lines as written, but its own line ends.
        Source asSent = new Source("", sent);
        int written = new Source("", statement.text()).lineStart(asSent.line(offset))
                + offset
                - asSent.lineStart(asSent.line(offset));
        return new ServerPosition(position.replaceAll(""), tokenAt(statement, written));
    }

    private static int beforeExpansion(int expandedOffset, String sent, Variables variables) {
        int growth = 0;
        for (Matcher reference = Variables.REFERENCE.matcher(sent);
                reference.find() && reference.start() + growth <= expandedOffset; ) {
            int length = variables.expand(reference.group()).length();
            if (expandedOffset < reference.start() + growth + length) {
                return reference.start();
            }
            growth += length - reference.group().length();
        }
        return expandedOffset - growth;
    }

    /** The first significant token that ends after an offset, or the last. */
    private static Span tokenAt(Statement statement, int offset) {
        Span found = statement.span();
        for (Lexer lexer = new Lexer(statement.text(), 0, Lexer.SEMICOLON); lexer.hasNext(); ) {
            Token token = lexer.next();
            if (token.isSignificant()) {
                found = statement.span().part(token.start(), token.end());
                if (token.end() > offset) {
                    break;
                }
            }
        }
        return found;
    }
}
