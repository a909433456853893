package hivesh.run.advice;

import java.time.Duration;

/**
 * Keeps advice from adding to the queue at a slow server's compile lock. One timeout is forgiven, since a session's first
 * compile is slow anywhere; each further one in a row doubles the rest. Times are readings of {@link System#nanoTime}.
 */
final class SlowServer {
    private static final int MAX_DOUBLINGS = 4;

    private int timeouts;
    private long restUntil;

    boolean isResting(long now) {
        return timeouts > 1 && restUntil - now > 0;
    }

    /** Returns how long plans are now left alone. */
    Duration noteTimeout(long now) {
        timeouts++;
        Duration rest = timeouts == 1 ? Duration.ZERO : Duration.ofMinutes(1L << Math.min(timeouts - 2, MAX_DOUBLINGS));
        restUntil = now + rest.toNanos();
        return rest;
    }

    void noteSuccess() {
        timeouts = 0;
    }
}
