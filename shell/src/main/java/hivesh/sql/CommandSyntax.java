package hivesh.sql;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Decides where a {@code !command} ends: with its line, or with the statement that it takes. */
public final class CommandSyntax {
    /** @param shortest the shortest prefix that names it and no other command */
    private record TakingAStatement(String name, String shortest) {}

    private static final String EXPORT = "export";
    private static final List<TakingAStatement> TAKING_A_STATEMENT = List.of(
            new TakingAStatement("sql", "sq"),
            new TakingAStatement("with", "wi"),
            new TakingAStatement("plan", "pl"),
            new TakingAStatement("profile", "prof"));

    private CommandSyntax() {}

    /** A typed name in lower case, and spelled out if it is short for a command that takes a statement. */
    public static String name(String typed) {
        String lower = typed.toLowerCase(Locale.ROOT);
        for (TakingAStatement command : TAKING_A_STATEMENT) {
            if (lower.startsWith(command.shortest()) && command.name().startsWith(lower)) {
                return command.name();
            }
        }
        return lower;
    }

    /** Where the statement of the command at {@code start} begins, or -1 if the command ends with its line. */
    static int statementStart(String text, int start, int nameEnd) {
        String name = name(text.substring(start + 1, nameEnd));
        if (name.equals(EXPORT)) {
            Matcher options = Patterns.EXPORT_OPTIONS.matcher(text).region(nameEnd, text.length());
            return options.lookingAt() ? options.end() : -1;
        }
        if (name.equals("with")) {
            // A value is text, so a comment's sign in it must not hide the end of the statement.
            int end = nameEnd;
            Matcher setting = Patterns.SETTING.matcher(text);
            for (int from = nameEnd; setting.region(from, text.length()).lookingAt(); from = setting.end()) {
                end = setting.group().contains("--") || setting.group().contains("/*") ? setting.end() : end;
            }
            return end;
        }
        return TAKING_A_STATEMENT.stream().anyMatch(command -> command.name().equals(name)) ? nameEnd : -1;
    }

    /** The length of a one-line command without its closing semicolon, which stays where it is part of a value. */
    static int lengthOf(String line) {
        String whole = line.stripTrailing();
        boolean closed = whole.endsWith(";")
                && !Patterns.VALUE_WITH_SEMICOLON.matcher(whole).matches();
        return closed ? whole.substring(0, whole.length() - 1).stripTrailing().length() : whole.length();
    }

    /**
     * Refuses {@code !export FILE} with a query on the very next line, which could mean that query's rows or the last
     * result. A script that goes on to export that query's result in the same way has shown what it means.
     */
    static void requireUnambiguous(CommandLine command) throws ScriptException {
        String text = command.span().source().text();
        if (!command.name().equals(EXPORT)) {
            return;
        }
        Matcher query =
                Patterns.QUERY_ON_NEXT_LINE.matcher(text).region(command.span().end(), text.length());
        if (query.lookingAt() && !isExportedAfterwards(new Lexer(text, query.end(), Lexer.SEMICOLON))) {
            throw new ScriptException(
                    "this could export the last result or the query on the next line. End it with ; for the first, or"
                            + " start the query on this line",
                    command.span());
        }
    }

    private static boolean isExportedAfterwards(Lexer lexer) {
        boolean ended = false;
        while (lexer.hasNext()) {
            Token token = lexer.next();
            if (ended && token.isSignificant()) {
                return token.kind() == TokenKind.COMMAND && token.text().regionMatches(true, 0, "!export ", 0, 8);
            }
            ended |= token.kind() == TokenKind.TERMINATOR;
        }
        return false;
    }

    /** Compiled on first use: most scripts have no commands. */
    private static final class Patterns {
        static final Pattern EXPORT_OPTIONS = Pattern.compile(
                "(?:\\h++--exact)?+\\h++(?>'[^'\\v]*+'|\"[^\"\\v]*+\"|\\S++)(?:\\h++--exact)?+(?=\\h++(?:[\\w(]|/\\*|\\$\\{))");
        static final Pattern SETTING = Pattern.compile("\\s++[\\w.:-]++=(?>'[^']*+'|\"[^\"]*+\"|[^\\s;]*+)");
        static final Pattern VALUE_WITH_SEMICOLON = Pattern.compile(
                "(?i)!(?:del\\w*+|set\\s++delimiter)[\\s=].*|!set\\s++[\\w-]++(?:\\s++|=);|!sh\\s.*\\\\;");
        static final Pattern QUERY_ON_NEXT_LINE = Pattern.compile(
                "(?i)[ \\t]*+\\R(?:[ \\t]*+(?:--|#).*+\\R)*+[ \\t]*+(?=(?:select|with|from|values|show|desc|describe)\\b|\\()");
    }
}
