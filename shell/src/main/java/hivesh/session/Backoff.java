package hivesh.session;

import hivesh.connect.ConnectFailure;
import hivesh.connect.ConnectFailure.Outlook;
import hivesh.session.SessionException.Kind;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** Spaces out the attempts to reach a server, and ends them when the time allowed is up. */
final class Backoff {
    private static final Duration FIRST_PAUSE = Duration.ofMillis(200);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(10);

    private final long started = System.nanoTime();
    private final SessionPolicy policy;
    private final SessionEvents events;
    private Duration pause = FIRST_PAUSE;
    private boolean announced;

    Backoff(SessionPolicy policy, SessionEvents events) {
        this.policy = policy;
        this.events = events;
    }

    /** Waits until the next attempt is due, or throws if there is to be none. */
    void after(ConnectFailure failure, Cancellation cancellation) throws SessionException {
        Duration spent = Duration.ofNanos(System.nanoTime() - started);
        Duration left = policy.reconnectFor().minus(spent);
        if (failure.outlook() != Outlook.MAY_PASS || left.isNegative()) {
            throw new SessionException(Kind.UNREACHABLE, "the connection is lost: " + failure.getMessage());
        }
        if (!announced && spent.toSeconds() >= 1) {
            announced = true;
            events.notice(
                    "Connection lost; trying again for up to " + spoken(policy.reconnectFor()) + " (Ctrl-C gives up).");
        }
        cancellation.sleep(Collections.min(List.of(pause, left)));
        pause = Collections.min(List.of(pause.multipliedBy(2), LONGEST_PAUSE));
    }

    private static String spoken(Duration time) {
        return time.toMinutes() >= 2 ? time.toMinutes() + " minutes" : time.toSeconds() + " seconds";
    }
}
