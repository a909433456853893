package hivesh.run;

import hivesh.config.FileErrors;
import hivesh.connect.ConnectFailure;
import hivesh.session.SessionException;
import hivesh.session.SessionException.Kind;
import hivesh.sql.ScriptException;
import hivesh.sql.Span;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Why a statement, a command or the whole run did not succeed, ready to show. An empty message shows nothing. */
public final class Failure extends Exception {
    private static final long serialVersionUID = 1L;

    private final ExitCode exitCode;
    private final transient @Nullable Span span;

    /** A failure that {@code --force} goes on after. */
    public Failure(String message) {
        this(ExitCode.FAILED, message, null, null);
    }

    public Failure(ExitCode exitCode, String message) {
        this(exitCode, message, null, null);
    }

    public Failure(ExitCode exitCode, String message, @Nullable Span span, @Nullable Throwable cause) {
        super(message, cause);
        this.exitCode = exitCode;
        this.span = span;
    }

    public static Failure of(SessionException e) {
        ExitCode code = switch (e.kind()) {
            case FAILED -> ExitCode.FAILED;
            case CANCELLED -> ExitCode.INTERRUPTED;
            case DETACHED -> ExitCode.OK;
            case OUTCOME_UNKNOWN, INCOMPLETE, UNREACHABLE, STATE_LOST -> ExitCode.UNKNOWN;
        };
        return new Failure(code, e.kind() == Kind.DETACHED ? "" : e.getMessage(), null, e);
    }

    public static Failure of(ScriptException e) {
        return new Failure(
                ExitCode.FAILED, String.valueOf(e.getMessage()), e.span().orElse(null), e);
    }

    public static Failure of(ConnectFailure e) {
        return new Failure(ExitCode.USAGE, e.getMessage(), null, e);
    }

    /** Something that no code expected. Whatever was under way may or may not have happened. */
    public static Failure ofCrash(Throwable crash) {
        String message = crash instanceof OutOfMemoryError
                ? "out of memory; allow more with HIVESH_JAVA_OPTS=-Xmx4g"
                : "internal error: " + crash + " (--verbose shows where)";
        return new Failure(ExitCode.UNKNOWN, message, null, crash);
    }

    /** Results could not be written. */
    public static Failure ofOutput(IOException e) {
        return "Broken pipe".equals(e.getMessage())
                ? new Failure(ExitCode.PIPE_CLOSED, "", null, e)
                : new Failure(ExitCode.UNKNOWN, "the output is incomplete: " + FileErrors.reason(e), null, e);
    }

    /** This failure, shown at a place unless it has one already. */
    public Failure at(Span place) {
        return span != null ? this : new Failure(exitCode, getMessage(), place, getCause());
    }

    public ExitCode exitCode() {
        return exitCode;
    }

    public Optional<Span> span() {
        return Optional.ofNullable(span);
    }

    public boolean isDetached() {
        return getCause() instanceof SessionException e && e.kind() == Kind.DETACHED;
    }

    /** Whether {@code --force} may go on after it. */
    boolean isRecoverable() {
        return exitCode == ExitCode.FAILED && !(getCause() instanceof ScriptRunner.TooDeep);
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
