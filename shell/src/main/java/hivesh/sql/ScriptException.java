package hivesh.sql;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A script that cannot be run as it is, with the place where that shows. */
public final class ScriptException extends Exception {
    private static final long serialVersionUID = 1L;

    private final transient @Nullable Span span;

    public ScriptException(String message, @Nullable Span span) {
        super(message);
        this.span = span;
    }

    public Optional<Span> span() {
        return Optional.ofNullable(span);
    }
}
