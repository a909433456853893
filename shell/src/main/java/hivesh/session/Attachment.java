package hivesh.session;

import hivesh.config.Secrets;
import hivesh.connect.ConnectFailure;
import hivesh.session.SessionException.Kind;
import hivesh.session.SessionPolicy.Writes;
import hivesh.sql.Assignment;
import hivesh.sql.Lexer;
import hivesh.sql.Words;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The server session that a {@link Session} currently stands on: opens it, restores it, and tells it to outlive its socket. */
final class Attachment {
    static final String CLOSE_ON_DISCONNECT = "hive.server2.close.session.on.disconnect";
    private static final Duration LEAST_WATCHDOG_TIME = Duration.ofMinutes(10);

    private final ServerSession.Context context;
    private final SessionStore store;
    private final Submitter submitter;
    private final SessionMemory memory;
    private final Watchdog watchdog;
    private volatile ServerSession server;
    private SessionStore.Claim claim;
    private boolean outlivesSocket;
    private boolean refused;
    private boolean lostState;

    Attachment(ServerSession.Context context, SessionStore store, ServerSession server, SessionMemory memory) {
        this.context = context;
        this.store = store;
        this.submitter = new Submitter(context.policy());
        this.memory = memory;
        this.watchdog = new Watchdog(Collections.max(List.of(context.policy().reconnectFor(), LEAST_WATCHDOG_TIME)));
        this.server = server;
        this.claim = store.claim(server.endpoint(), server.handle(), context.events());
    }

    ServerSession server() {
        return server;
    }

    Submitter submitter() {
        return submitter;
    }

    /** Whether a session was ever replaced without all of its state. */
    boolean lostState() {
        return lostState;
    }

    boolean canOutliveProcess() {
        return server.endpoint().isHttp() || outlivesSocket || !server.isOnOpeningSocket();
    }

    /** To be called after a RESET, which clears hivesh's setting with the user's. */
    void onReset() {
        outlivesSocket = false;
    }

    /** Replaces the server session if it is gone. Returns whether the replay left anything out besides tables. */
    boolean restoreIfGone(Cancellation cancellation) throws SessionException {
        if (!server.isGone()) {
            return false;
        }
        List<String> failed = replace(cancellation);
        failed.addAll(memory.loseUnreplayable());
        Set<String> tables = memory.loseTemporaryTables();
        lostState |= !failed.isEmpty() || !tables.isEmpty();
        context.events()
                .notice("The session was gone; opened a new one on "
                        + server.endpoint().address()
                        + (memory.journal().isEmpty() ? "." : " and replayed its settings.")
                        + (tables.isEmpty() ? "" : " Temporary tables lost: " + String.join(", ", tables) + "."));
        failed.forEach(failure -> context.events().notice("Could not restore: " + failure));
        return !failed.isEmpty();
    }

    /** Makes the session outlive its socket, where the server allows that. */
    void untie(Cancellation cancellation) throws HandleGone, SessionException {
        if (outlivesSocket || refused || server.endpoint().isHttp()) {
            return;
        }
        try {
            replay(server, "set " + CLOSE_ON_DISCONNECT + "=false", cancellation);
            outlivesSocket = true;
        } catch (SessionException e) {
            if (e.kind() != Kind.FAILED) {
                throw e;
            }
            refused = true;
            if (store.firstTime("refusal " + server.endpoint().origin())) {
                context.events()
                        .notice("This server ends a session when its connection breaks. To let queries survive, an"
                                + " administrator can add " + CLOSE_ON_DISCONNECT
                                + " to " + RefusedSettings.ALLOW_LIST + ".");
            }
        }
    }

    /** Sees to it that the next statement ends if this process dies. Returns whether it ends with its socket. */
    boolean bindToProcess(Cancellation cancellation) throws HandleGone, SessionException {
        boolean tied = context.policy().writes() == Writes.END_WITH_SOCKET && tie(cancellation);
        if (!tied) {
            untie(cancellation);
        }
        // Also for a tied one: the server sees a closed socket only after a poll, and never through a dead link.
        watchdog.guard(server);
        return tied || (refused && server.isOnOpeningSocket());
    }

    /** Makes the server end the session when its socket closes. Returns false where that cannot be had. */
    private boolean tie(Cancellation cancellation) throws HandleGone, SessionException {
        if (server.endpoint().isHttp()) {
            return false;
        }
        if (!server.isOnOpeningSocket() && memory.isReplayable()) {
            // Only the opening socket can be tied to, and with nothing to lose a new session is as good.
            List<String> failed = replace(cancellation);
            if (!failed.isEmpty()) {
                lostState = true;
                throw new SessionException(Kind.STATE_LOST, "not run: could not restore " + failed.getFirst());
            }
        }
        if (outlivesSocket && server.isOnOpeningSocket()) {
            outlivesSocket = false;
            replay(server, "set " + CLOSE_ON_DISCONNECT + "=true", cancellation);
        }
        return server.isOnOpeningSocket();
    }

    synchronized void close() {
        boolean ended = server.close();
        claim.release(ended);
        watchdog.dismiss(!ended);
    }

    /** Leaves the session on the server, for a record that is already saved. */
    synchronized void leave() {
        server.release();
        claim.release(true);
        watchdog.dismiss(false);
    }

    /** Opens a new session and replays the journal in it. Returns the statements that failed, with their reasons. */
    private List<String> replace(Cancellation cancellation) throws SessionException {
        Backoff backoff = new Backoff(context.policy(), context.events());
        while (true) {
            try {
                ServerSession fresh = ServerSession.open(context, cancellation);
                try {
                    List<String> failed = replayJournal(fresh, cancellation);
                    adopt(fresh);
                    return failed;
                } catch (HandleGone e) {
                    fresh.close();
                    throw new ConnectFailure(ConnectFailure.Outlook.MAY_PASS, "the new session was lost too", e);
                } catch (SessionException e) {
                    fresh.close();
                    throw e;
                }
            } catch (ConnectFailure e) {
                backoff.after(e, cancellation);
            }
        }
    }

    private synchronized void adopt(ServerSession fresh) {
        close();
        server = fresh;
        claim = store.claim(fresh.endpoint(), fresh.handle(), context.events());
        memory.serverVariables().forget();
        outlivesSocket = false;
    }

    private List<String> replayJournal(ServerSession fresh, Cancellation cancellation)
            throws HandleGone, SessionException {
        List<String> failed = new ArrayList<>();
        for (String sql : memory.journal()) {
            try {
                replay(fresh, sql, cancellation);
            } catch (SessionException e) {
                if (e.kind() != Kind.FAILED) {
                    throw e;
                }
                failed.add(Secrets.mask(sql) + " (" + e.getMessage() + ")");
            }
        }
        return failed;
    }

    /** Runs a statement that changes only the session, and so is safe to send until it is answered. */
    private void replay(ServerSession on, String sql, Cancellation cancellation) throws HandleGone, SessionException {
        Request request = Request.of(sql, Map.of());
        String verb = new Words(Lexer.significant(sql, 1)).at(0);
        for (int attempt = 1; attempt <= Session.MAX_ATTEMPTS; attempt++) {
            try {
                Operation operation = submitter.submit(on, request, verb, cancellation);
                try {
                    // An assignment is done when it is answered; SET ROLE is not.
                    if (Assignment.of(sql).isEmpty()) {
                        operation.await(request, cancellation);
                    }
                    return;
                } finally {
                    operation.close();
                }
            } catch (LinkBroken _) {
                // The next attempt re-attaches.
            }
        }
        throw new SessionException(Kind.UNREACHABLE, "the connection keeps breaking");
    }
}
