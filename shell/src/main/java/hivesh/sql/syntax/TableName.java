package hivesh.sql.syntax;

import hivesh.sql.Lexer;
import hivesh.sql.Quoting;
import hivesh.sql.Token;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A table's name in lower case. The database is empty where the text gave none. */
public record TableName(String database, String table) implements Comparable<TableName> {
    public TableName {
        database = database.toLowerCase(Locale.ROOT);
        table = table.toLowerCase(Locale.ROOT);
    }

    /** Reads {@code table} or {@code database.table}, with or without backticks. */
    public static Optional<TableName> parse(String text) {
        List<Token> tokens = Lexer.significant(text);
        if (tokens.size() == 1 && tokens.getFirst().isName()) {
            return Optional.of(ofDotted(tokens.getFirst().name()));
        }
        boolean qualified = tokens.size() == 3
                && tokens.getFirst().isName()
                && tokens.get(1).is(".")
                && tokens.get(2).isName();
        return qualified
                ? Optional.of(
                        new TableName(tokens.getFirst().name(), tokens.get(2).name()))
                : Optional.empty();
    }

    /** Reads a name without quotes, as plans print it. */
    public static TableName ofDotted(String name) {
        int dot = name.indexOf('.');
        return new TableName(name.substring(0, Math.max(dot, 0)), name.substring(dot + 1));
    }

    /** This name as a session in that database understands it. */
    public TableName in(String currentDatabase) {
        return database.isEmpty() ? new TableName(currentDatabase, table) : this;
    }

    /** The name quoted for SQL. */
    public String sql() {
        return (database.isEmpty() ? "" : Quoting.name(database) + ".") + Quoting.name(table);
    }

    @Override
    public int compareTo(TableName other) {
        return toString().compareTo(other.toString());
    }

    @Override
    public String toString() {
        return database.isEmpty() ? table : database + "." + table;
    }
}
