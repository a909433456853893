package hivesh.sql.syntax;

import hivesh.sql.Span;

/** A statement that Hive's parser does not accept. */
public final class SyntaxException extends Exception {
    private static final long serialVersionUID = 1L;

    private final transient Span span;
    private final boolean certain;

    SyntaxException(String message, Span span, boolean certain) {
        super(message, null, false, false);
        this.span = span;
        this.certain = certain;
    }

    public Span span() {
        return span;
    }

    /** False where the statement may be right, as when an unbound variable could stand for any piece of SQL. */
    public boolean isCertain() {
        return certain;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
