package hivesh.sql;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Hive takes any text for a SET's value, so a slip there would skip statements without an error. */
public final class SwallowedStatements {
    /** A value of one word, and a statement's first word on a later line. A value of several words may be SQL. */
    private static final Pattern UNENDED = Pattern.compile(
            "(?i)set\\s++[^=\\s]++\\h*+=\\h*+(?>'[^']*+'|[^\\s(]\\S*+)()"
                    + "(?:\\h*+(?:--.*+)?+\\R)++\\h*+"
                    + "(?:set|use|insert|select|with|from|create|drop|alter|load|truncate|msck|analyze|merge|update|delete|add|dfs)\\s");

    private SwallowedStatements() {}

    public static void refuseIn(Statement statement) throws ScriptException {
        Span set = statement.span();
        if (!set.source().text().regionMatches(true, set.start(), "set", 0, "set".length())) {
            return;
        }
        String text = set.text();
        for (Token token : Lexer.significant(text)) {
            // As the apostrophes of O'Brien and D'Arcy in two SETs make one.
            if (token.kind() == TokenKind.STRING
                    && Character.isLetterOrDigit(text.charAt(token.start() - 1))
                    && (token.text().contains("; ") || token.text().lines().anyMatch(line -> line.endsWith(";")))) {
                throw new ScriptException(
                        "this apostrophe opens a quote that takes in the statements after it; give such a value with"
                                + " --hivevar or --hiveconf",
                        set.part(token.start(), token.start() + 1));
            }
        }
        Matcher unended = UNENDED.matcher(text);
        if (unended.lookingAt()) {
            throw new ScriptException(
                    "this SET has no ; here, so the statement below would become part of its value",
                    set.part(unended.start(1) - 1, unended.start(1)));
        }
    }
}
