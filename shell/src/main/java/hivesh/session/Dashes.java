package hivesh.session;

import hivesh.sql.Assignment;
import hivesh.sql.Lexer;
import hivesh.sql.Token;
import hivesh.sql.TokenKind;
import hivesh.sql.Words;
import java.util.Set;

/**
 * From Hive 3 on, the server cuts SET, ADD and {@code dfs} at {@code --}, so that removing {@code a--b} removes {@code a}.
 * It fills in variables after that, so an empty one between the dashes brings them through.
 */
final class Dashes {
    static final String DEFINITION = "set hivevar:hivesh.nothing=";

    private static final String NOTHING = "${hivevar:hivesh.nothing}";
    private static final Set<String> CUT = Set.of("set", "dfs", "add", "delete", "reset", "list");

    private Dashes() {}

    /** The statement, free of comments, as it must be sent; the same text if it is in no danger. */
    static String parted(String sql) {
        if (!sql.contains("--") || !isCut(new Words(Lexer.significant(sql, 2)))) {
            return sql;
        }
        StringBuilder parted = new StringBuilder();
        for (Token token : Lexer.tokenize(sql)) {
            for (int i = token.start(); i < token.end(); i++) {
                boolean second = token.kind() != TokenKind.STRING && sql.startsWith("--", i - 1);
                parted.append(second ? NOTHING : "").append(sql.charAt(i));
            }
        }
        return parted.toString();
    }

    /** Whether the server fills in variables where these dashes are: not in the name of a setting. */
    static boolean canBeParted(String sql) {
        Token verb = Lexer.significant(sql, 1).getFirst();
        return verb.is("set")
                ? Assignment.of(sql).filter(set -> !set.key().contains("--")).isPresent()
                : !verb.is("reset") && !verb.is("list");
    }

    private static boolean isCut(Words start) {
        return CUT.contains(start.at(0)) && !start.matches(0, "delete", "from");
    }
}
