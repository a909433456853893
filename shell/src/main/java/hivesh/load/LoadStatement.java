package hivesh.load;

import hivesh.sql.Token;
import hivesh.sql.TokenKind;
import hivesh.sql.Words;
import java.util.Optional;

/**
 * A {@code LOAD DATA LOCAL INPATH} statement.
 *
 * @param path as Hive takes it: without the quotes, and with backslashes left for the glob to read
 * @param rest everything after the path
 */
public record LoadStatement(String path, String rest, String table, boolean namesInputFormat) {
    private static final int PATH = 4;

    /** Reads a statement whose variables are expanded. Empty for any other, and for one that Hive will refuse. */
    public static Optional<LoadStatement> of(String sql, String database) {
        Words words = Words.of(sql);
        if (!words.matches(0, "load", "data", "local", "inpath") || words.kindAt(PATH) != TokenKind.STRING) {
            return Optional.empty();
        }
        Token path = words.tokens().get(PATH);
        int into = words.skip(PATH + 1, "overwrite");
        if (!words.matches(into, "into", "table")) {
            return Optional.empty();
        }
        return words.tableAt(into + 2, database)
                .map(table -> new LoadStatement(
                        path.text().substring(1, path.text().length() - 1),
                        sql.substring(path.end()),
                        table,
                        words.contains("inputformat")));
    }

    /** This load, of a path on the server's own disk. */
    public String fromServerDisk(String other) {
        return "load data local inpath " + quoted(other) + rest;
    }

    /** This load, of a directory on the shared file system, whose files it moves. */
    public String fromStaging(String directory) {
        return "load data inpath " + quoted(directory) + rest;
    }

    /** LOAD reads no escapes, so the choice of quote is the only way to write one. */
    private static String quoted(String path) {
        String quote = path.contains("'") ? "\"" : "'";
        return quote + path + quote;
    }
}
