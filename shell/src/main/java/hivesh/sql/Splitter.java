package hivesh.sql;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts a source into statements and commands, one at a time. */
public final class Splitter {
    public static final int MAX_STATEMENT_LENGTH = 16 << 20;

    private final Source source;
    private int position;
    private boolean terminated = true;

    public Splitter(Source source) {
        this.source = source;
    }

    /** Every item of a source whose statements end in {@code ;}. */
    public static List<ScriptItem> split(Source source) throws ScriptException {
        List<ScriptItem> items = new ArrayList<>();
        Splitter splitter = new Splitter(source);
        for (ScriptItem item = splitter.next(Lexer.SEMICOLON); item != null; item = splitter.next(Lexer.SEMICOLON)) {
            items.add(item);
        }
        return items;
    }

    /** Whether typed text can run, or stops inside a statement, a quote or a comment. */
    public static boolean isComplete(String text, String terminator) {
        Splitter splitter = new Splitter(new Source("", text));
        try {
            while (splitter.next(terminator) != null) {
                if (!splitter.terminated) {
                    return false;
                }
            }
            return true;
        } catch (ScriptException _) {
            // More text cannot mend these, and running them is what reports them.
            return splitter.terminated || text.length() > MAX_STATEMENT_LENGTH;
        }
    }

    /** The next item, or null at the end. The last statement needs no terminator. */
    public @Nullable ScriptItem next(String terminator) throws ScriptException {
        Lexer lexer = new Lexer(source.text(), position, terminator);
        Token first = null;
        int end = position;
        terminated = false;
        while (lexer.hasNext() && !terminated) {
            Token token = lexer.next();
            position = token.end();
            requireClosed(token);
            if (token.kind() == TokenKind.COMMAND) {
                terminated = true;
                return commandLine(token);
            } else if (token.kind() == TokenKind.TERMINATOR) {
                terminated = first != null;
            } else if (token.isSignificant()) {
                first = first == null ? token : first;
                end = token.end();
                requireWithinLimit(first, end);
            }
        }
        if (first == null) {
            return null;
        }
        Span span = new Span(source, first.start(), end);
        return first.kind() == TokenKind.COMMAND_PREFIX ? new CommandLine(span) : new Statement(span);
    }

    private CommandLine commandLine(Token token) throws ScriptException {
        CommandLine command =
                new CommandLine(new Span(source, token.start(), token.start() + CommandSyntax.lengthOf(token.text())));
        CommandSyntax.requireUnambiguous(command);
        return command;
    }

    private void requireClosed(Token token) throws ScriptException {
        if (!token.closed()) {
            String what =
                    token.kind() == TokenKind.STRING || token.kind() == TokenKind.QUOTED_NAME ? "quote" : "comment";
            throw new ScriptException(
                    "this " + what + " is never closed", new Span(source, token.start(), token.start() + 1));
        }
    }

    private void requireWithinLimit(Token first, int end) throws ScriptException {
        if (end - first.start() > MAX_STATEMENT_LENGTH) {
            throw new ScriptException(
                    "this statement is longer than the limit of 16 MB; split it, or load the data from a file",
                    new Span(source, first.start(), first.start() + 1));
        }
    }
}
