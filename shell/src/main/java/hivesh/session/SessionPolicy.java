package hivesh.session;

import java.time.Duration;

/**
 * How hard a session holds on.
 *
 * @param keepalive time between pings of a quiet link; zero for none
 * @param tieAppends whether a write that must not be repeated should die with this process
 */
public record SessionPolicy(Duration keepalive, Duration reconnectFor, boolean tieAppends) {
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
