package hivesh.session;

import hivesh.connect.ConnectFailure;
import hivesh.connect.ConnectFailure.Outlook;
import hivesh.connect.Endpoint;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;

/** Makes links to one server, and lends spare ones for what cannot wait behind the main link's call. */
final class Dialer {
    private static final Duration LONGEST_IDLE = Duration.ofSeconds(30);

    private final Endpoint endpoint;
    private final SessionPolicy policy;
    private final Deque<Link> spares = new ConcurrentLinkedDeque<>();
    private volatile @Nullable ConnectFailure refusal;

    Dialer(Endpoint endpoint, SessionPolicy policy) {
        this.endpoint = endpoint;
        this.policy = policy;
    }

    /** A link, and the answer to a first call, which over HTTP is what connects and logs in. */
    record Dialed<T>(Link link, T answer) {}

    /** Credentials that were refused once are never sent again, so that no account gets locked. */
    <T> Dialed<T> dial(Call<T> first, Patience patience, Cancellation cancellation)
            throws ConnectFailure, SessionException {
        ConnectFailure earlier = refusal;
        if (earlier != null) {
            throw earlier;
        }
        try {
            return call(Link.dial(endpoint, policy, cancellation), first, patience, cancellation);
        } catch (ConnectFailure e) {
            if (e.outlook() == Outlook.LOGIN_REFUSED) {
                refusal = e;
            }
            throw e;
        }
    }

    /** Makes a call that is safe to repeat on a spare link. The link is the caller's until it is given back. */
    <T> Dialed<T> borrow(Call<T> call, Patience patience, Cancellation cancellation)
            throws ConnectFailure, SessionException {
        Link spare = spares.poll();
        if (spare == null) {
            return dial(call, patience, cancellation);
        }
        try {
            return call(spare, call, patience, cancellation);
        } catch (ConnectFailure _) {
            closeSpares();
            return dial(call, patience, cancellation);
        }
    }

    <T> T onSpare(Call<T> call, Patience patience, Cancellation cancellation) throws ConnectFailure, SessionException {
        Dialed<T> dialed = borrow(call, patience, cancellation);
        giveBack(dialed.link());
        return dialed.answer();
    }

    void giveBack(Link link) {
        if (link.isBroken()) {
            link.close();
        } else {
            spares.push(link);
        }
    }

    /** A spare is closed when it would need a ping, so that every open socket is a live one. */
    void closeIdleSpares() {
        Duration limit = policy.keepalive().isZero() ? LONGEST_IDLE : policy.keepalive();
        for (Link spare : List.copyOf(spares)) {
            if (spare.idleTime().compareTo(limit) >= 0 && spares.remove(spare)) {
                spare.close();
            }
        }
    }

    void closeSpares() {
        for (Link spare = spares.poll(); spare != null; spare = spares.poll()) {
            spare.close();
        }
    }

    private <T> Dialed<T> call(Link link, Call<T> call, Patience patience, Cancellation cancellation)
            throws ConnectFailure, SessionException {
        try {
            return new Dialed<>(link, link.call(call, patience, cancellation));
        } catch (LinkBroken e) {
            link.close();
            throw Link.diagnose(e, endpoint);
        } catch (SessionException e) {
            link.close();
            throw e;
        }
    }
}
