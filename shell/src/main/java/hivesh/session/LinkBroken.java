package hivesh.session;

import java.util.Objects;
import java.util.concurrent.TimeoutException;

/** A link failed or went silent during a call, so what became of the call is not known. */
final class LinkBroken extends Exception {
    private static final long serialVersionUID = 1L;

    private final boolean sent;

    LinkBroken(boolean sent, Throwable cause) {
        super(cause);
        this.sent = sent;
    }

    /** False when the call never left this process. */
    boolean sent() {
        return sent;
    }

    boolean bySilence() {
        return getCause() instanceof TimeoutException;
    }

    Throwable reason() {
        return Objects.requireNonNull(getCause());
    }
}
