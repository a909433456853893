package hivesh.session;

import hivesh.connect.ConnectFailure;
import java.time.Duration;

/**
 * Patience for a call that may rightly be silent for long, such as a compile that the server will not do in the
 * background. A second link, older than the call, is pinged meanwhile; the call is given up when that goes silent too.
 */
final class Witness implements Patience, AutoCloseable {
    private final ServerSession server;
    private final Link link;
    private final Duration period;
    private volatile boolean closed;

    private Witness(ServerSession server, Link link, Duration period) {
        this.server = server;
        this.link = link;
        this.period = period;
    }

    static Witness call(ServerSession server, SessionPolicy policy, Cancellation cancellation)
            throws ConnectFailure, SessionException {
        Link link = server.dialer()
                .borrow(server.ping(), server.patience(), cancellation)
                .link();
        Witness witness =
                new Witness(server, link, policy.keepalive().isZero() ? policy.patience() : policy.keepalive());
        Daemons.start("witness", witness::watch);
        return witness;
    }

    @Override
    public boolean isExhausted(Duration silence) {
        return link.isBroken() && silence.compareTo(server.answerTime()) > 0;
    }

    @Override
    public void close() {
        closed = true;
        server.dialer().giveBack(link);
    }

    private void watch() {
        try {
            while (!closed) {
                if (link.idleTime().compareTo(period) >= 0) {
                    link.call(server.ping(), server.patience(), Cancellation.NEVER);
                }
                Cancellation.NEVER.sleep(Duration.ofMillis(200));
            }
        } catch (LinkBroken | SessionException _) {
            // The link is now broken, which is the witness's verdict.
        }
    }
}
