package hivesh.session;

import java.util.Objects;

/** A statement that did not come to a good end. The message is ready to show. */
public final class SessionException extends Exception {
    private static final long serialVersionUID = 1L;

    /** What is known about the statement. */
    public enum Kind {
        /** The server ran or compiled it and reported an error. */
        FAILED,
        CANCELLED,
        /** It can write, and whether it did is not known. */
        OUTCOME_UNKNOWN,
        /** Its result could not be read to the end. */
        INCOMPLETE,
        /** The server could not be reached in the time allowed. */
        UNREACHABLE,
        /** It was not run, because the session was replaced and something that it may rely on is gone. */
        STATE_LOST,
        /** It was left running on the server. */
        DETACHED
    }

    private final Kind kind;
    private final String serverTrace;

    public SessionException(Kind kind, String message) {
        this(kind, message, "");
    }

    public SessionException(Kind kind, String message, String serverTrace) {
        super(message);
        this.kind = kind;
        this.serverTrace = serverTrace;
    }

    public Kind kind() {
        return kind;
    }

    /** The server's whole account of a failure, stack frames included; may be empty. */
    public String serverTrace() {
        return serverTrace;
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
