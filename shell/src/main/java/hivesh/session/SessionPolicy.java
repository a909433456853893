package hivesh.session;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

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
        Duration period = keepalive.isZero() ? DEFAULT_KEEPALIVE : keepalive;
        Duration notice = Collections.max(List.of(period.multipliedBy(3), QUICKEST_NOTICE));
        return notice.minus(period).minusSeconds(2);
    }
}
