package hivesh.sql;

import java.util.List;
import java.util.Optional;

/** A {@code SET key=value}, read as the server reads it: the key keeps a prefix such as {@code hivevar:}. */
public record Assignment(String key, String value) {
    /** The assignment that comment-free SQL makes, if it is one. */
    public static Optional<Assignment> of(String sql) {
        List<Token> first = Lexer.significant(sql, 1);
        if (first.isEmpty() || !first.getFirst().is("set")) {
            return Optional.empty();
        }
        return parse(sql.substring(first.getFirst().end()));
    }

    /** Reads {@code key=value}. */
    public static Optional<Assignment> parse(String text) {
        int equals = text.indexOf('=');
        if (equals < 0 || text.substring(0, equals).isBlank()) {
            return Optional.empty();
        }
        return Optional.of(new Assignment(
                text.substring(0, equals).trim(), text.substring(equals + 1).trim()));
    }

    public String sql() {
        return "set " + key + "=" + value;
    }
}
