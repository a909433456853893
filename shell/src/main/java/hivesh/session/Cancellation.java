package hivesh.session;

import hivesh.session.SessionException.Kind;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** A user's wish to stop waiting, set from a signal handler and looked at by whoever waits. */
public final class Cancellation {
    /** Nothing cancels this one; for clean-up that must run. */
    public static final Cancellation NEVER = new Cancellation(() -> false);

    private final BooleanSupplier inherited;
    private final AtomicInteger requests = new AtomicInteger();
    private volatile boolean detach;

    public Cancellation() {
        this(() -> false);
    }

    private Cancellation(BooleanSupplier inherited) {
        this.inherited = inherited;
    }

    public void cancel() {
        requests.incrementAndGet();
    }

    /** Asks to leave the statement running on the server. */
    public void detach() {
        detach = true;
    }

    public boolean isCancelled() {
        return requests.get() > 0 || inherited.getAsBoolean();
    }

    /** One that is cancelled with this one, and also when the time is up. */
    public Cancellation orAfter(Duration limit) {
        long deadline = System.nanoTime() + limit.toNanos();
        return new Cancellation(() -> isCancelled() || System.nanoTime() - deadline > 0);
    }

    public void check() throws SessionException {
        if (isCancelled()) {
            throw new SessionException(Kind.CANCELLED, "cancelled");
        }
    }

    /** One that only a second request cancels; for waits that tell whether a write happened. */
    Cancellation whenRepeated() {
        return new Cancellation(() -> requests.get() > 1);
    }

    void checkDetach() throws SessionException {
        if (detach) {
            throw new SessionException(Kind.DETACHED, "detached");
        }
    }

    void sleep(Duration time) throws SessionException {
        for (long end = System.nanoTime() + time.toNanos(); end - System.nanoTime() > 0; ) {
            check();
            LockSupport.parkNanos(Math.min(end - System.nanoTime(), Link.POLL_NANOS));
        }
    }
}
