package hivesh.sql;

import java.util.List;
import java.util.Set;

/** What a statement does to the world, which decides whether it may be sent again. Only a known read is a read. */
public enum Effect {
    /** Changes nothing. */
    READ,
    /** Changes only the session, in a way that can be replayed: SET, USE, ADD JAR, PREPARE, temporary functions. */
    SESSION,
    /** Replaces what it writes, so a second run leaves what one would, unless it reads that too. */
    OVERWRITE,
    /** DDL that a second run finds done, such as DROP TABLE IF EXISTS. */
    IDEMPOTENT,
    /** Any other write to tables or files, which must never run twice. */
    WRITE,
    /** Counts as a write, and may also leave something in the session that cannot be replayed, as LOCK TABLE does. */
    UNKNOWN;

    private static final Set<String> READING_DFS_OPTIONS =
            words("ls lsr count du dus df cat text head tail stat test checksum find getfacl");

    /** Not ANALYZE and REOPTIMIZATION, which run the statement. */
    private static final Set<String> PLANNING_EXPLAIN_OPTIONS = words("extended formatted dependency logical"
            + " authorization locks ast cbo cost joincost vectorization only summary operator expression detail ddl"
            + " debug codegen");

    private static final Set<String> EXPLAINABLE = words("select with from values ( insert update delete merge load"
            + " create drop alter truncate msck export import show describe desc use grant revoke execute");

    public boolean writes() {
        return this != READ && this != SESSION;
    }

    /** Classifies the significant tokens of a statement whose known variables are already expanded. */
    public static Effect of(List<Token> tokens) {
        Words words = new Words(tokens);
        return switch (words.at(0)) {
            case "show", "describe", "desc", "list" -> READ;
            case "set" -> onlyShows(words) ? READ : SESSION;
            case "reset", "use", "add", "reload", "compile", "prepare" -> SESSION;
            case "explain" -> onlyPlans(words) ? READ : WRITE;
            case "select", "with", "from", "values", "(", "insert" -> ofQuery(words);
            case "dfs" -> words.at(1).equals("-") && READING_DFS_OPTIONS.contains(words.at(2)) ? READ : WRITE;
            case "delete" -> words.at(1).matches("(jar|file|archive)s?") ? SESSION : WRITE;
            case "create", "drop", "alter" -> ofDefinition(words);
            case "analyze", "msck", "truncate" -> words.hasVariable() ? WRITE : IDEMPOTENT;
            case "load", "update", "merge", "grant", "revoke", "export", "import", "execute" -> WRITE;
            default -> UNKNOWN;
        };
    }

    /** SET, SET -v and SET key; not SET ROLE r or SET TIME ZONE z, which have no equals sign either. */
    private static boolean onlyShows(Words words) {
        List<Token> tokens = words.tokens();
        for (int i = 1; i < tokens.size(); i++) {
            if (tokens.get(i).text().contains("=")
                    || (i > 1 && tokens.get(i - 1).end() < tokens.get(i).start())) {
                return false;
            }
        }
        return true;
    }

    private static boolean onlyPlans(Words words) {
        int statement = 1;
        while (PLANNING_EXPLAIN_OPTIONS.contains(words.at(statement))) {
            statement++;
        }
        return EXPLAINABLE.contains(words.at(statement)) || words.matches(statement, "analyze", "table");
    }

    private static Effect ofDefinition(Words words) {
        int temporary = words.skip(words.skip(1, "or", "replace"), "global");
        if (words.at(temporary).matches("temp|temporary")) {
            return switch (words.at(temporary + 1)) {
                case "function", "macro" -> SESSION;
                case "table", "external" -> WRITE;
                default -> UNKNOWN;
            };
        }
        if (words.hasVariable() || runsScript(words)) {
            return WRITE;
        }
        // A second CREATE TABLE AS SELECT fails if the first one made the table, and so never writes twice.
        boolean idempotent = switch (words.at(0)) {
            case "create" -> true;
            case "drop" -> words.contains("if", "exists");
            default -> words.contains("add", "if", "not", "exists") || words.contains("drop", "if", "exists");
        };
        return idempotent ? IDEMPOTENT : WRITE;
    }

    private static Effect ofQuery(Words words) {
        if (words.hasVariable()
                || runsScript(words)
                || words.contains("merge", "into")
                || words.contains("delete")
                || words.contains("update")) {
            return WRITE;
        }
        Effect effect = READ;
        for (int i = 0; i < words.size(); i++) {
            if (words.at(i).equals("insert")) {
                if (!words.at(i + 1).equals("overwrite")) {
                    return WRITE;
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

    private static Set<String> words(String list) {
        return Set.of(list.split(" ", -1));
    }
}
