package hivesh.sql;

import java.util.List;
import java.util.Set;

/** What a statement does to the world, which decides whether it may be sent again. Doubt counts as the worst case. */
public enum Effect {
    /** Changes nothing. */
    READ,
    /** Changes only the session: SET, USE, ADD JAR, temporary functions and macros. */
    SESSION,
    /** Writes, and a second run leaves what one run would: overwrites and DDL. */
    OVERWRITE,
    /** Writes, and a second run could do harm: INSERT INTO, MERGE, scripts, and anything unknown. */
    APPEND;

    private static final Set<String> READING_DFS_OPTIONS = Set.of(
            "ls",
            "lsr",
            "count",
            "du",
            "dus",
            "df",
            "cat",
            "text",
            "head",
            "tail",
            "stat",
            "test",
            "checksum",
            "find",
            "getfacl");

    public boolean writes() {
        return this == OVERWRITE || this == APPEND;
    }

    /** Classifies the significant tokens of a statement whose known variables are already expanded. */
    public static Effect of(List<Token> tokens) {
        Words words = new Words(tokens);
        return switch (words.at(0)) {
            case "set", "reset", "use", "add", "reload", "compile" -> SESSION;
            case "show", "describe", "desc", "list" -> READ;
            // EXPLAIN ANALYZE runs the statement.
            case "explain" -> words.contains("analyze") || words.hasVariable() ? ofQuery(words) : READ;
            case "select", "with", "from", "values", "(" -> ofQuery(words);
            case "insert" -> ofQuery(words) == OVERWRITE ? OVERWRITE : APPEND;
            case "dfs" -> words.at(1).equals("-") && READING_DFS_OPTIONS.contains(words.at(2)) ? READ : APPEND;
            case "delete" -> words.at(1).matches("(jar|file|archive)s?") ? SESSION : APPEND;
            case "load" -> words.contains("overwrite", "into") ? OVERWRITE : APPEND;
            case "create", "drop" -> ofDefinition(words);
            case "alter", "truncate", "analyze", "msck", "grant", "revoke" -> OVERWRITE;
            default -> APPEND;
        };
    }

    private static Effect ofDefinition(Words words) {
        if (words.at(1).equals("temporary") && words.at(2).matches("function|macro")) {
            return SESSION;
        }
        return runsScript(words) ? APPEND : OVERWRITE;
    }

    private static Effect ofQuery(Words words) {
        if (words.hasVariable()
                || runsScript(words)
                || words.contains("merge", "into")
                || words.contains("delete")
                || words.contains("update")) {
            return APPEND;
        }
        Effect effect = READ;
        for (int i = 0; i < words.size(); i++) {
            if (words.at(i).equals("insert")) {
                if (!words.at(i + 1).equals("overwrite")) {
                    return APPEND;
                }
                effect = OVERWRITE;
            }
        }
        return effect;
    }

    /** TRANSFORM, MAP and REDUCE all name their program as {@code USING 'command'}. */
    private static boolean runsScript(Words words) {
        for (int i = 1; i < words.size(); i++) {
            if (words.at(i - 1).equals("using") && words.kindAt(i) == TokenKind.STRING) {
                return true;
            }
        }
        return words.contains("transform", "(");
    }
}
