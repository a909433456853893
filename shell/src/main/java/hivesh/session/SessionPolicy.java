package hivesh.session;

import java.time.Duration;

/**
 * How hard a session holds on.
 *
 * @param keepalive time between pings of a quiet link; zero for none
 * @param writes how long a write may go on
 */
public record SessionPolicy(Duration keepalive, Duration reconnectFor, Writes writes) {
    /** What ends a write that is still running. */
    public enum Writes {
        /** At the prompt, a write goes on when the terminal is lost. */
        OUTLIVE_PROCESS,
        END_WITH_PROCESS,
        /** Where the server allows it, and otherwise with the process. */
        END_WITH_SOCKET
    }

    private static final Duration QUICKEST_NOTICE = Duration.ofSeconds(15);
    private static final Duration DEFAULT_KEEPALIVE = Duration.ofSeconds(30);

    /** How long an answer may take. With the wait for the next ping, that is three periods or 15 seconds. */
    Duration patience() {
        // Duration's own multiplication initialises BigDecimal, which takes a tenth of a start.
        long period = (keepalive.isZero() ? DEFAULT_KEEPALIVE : keepalive).toMillis();
        return Duration.ofMillis(Math.max(3 * period, QUICKEST_NOTICE.toMillis()) - period)
                .minusSeconds(2);
    }
}
