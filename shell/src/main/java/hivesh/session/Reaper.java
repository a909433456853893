package hivesh.session;

import hivesh.config.FileErrors;
import hivesh.connect.ConnectFailure;
import hivesh.connect.Endpoint;
import hivesh.connect.UrlTarget;
import hivesh.session.SessionStore.Orphan;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.apache.hive.service.rpc.thrift.TCloseSessionReq;
import org.apache.hive.service.rpc.thrift.TCloseSessionResp;

/** Closes the sessions, and so cancels the statements, that killed hivesh processes left on servers. */
final class Reaper {
    private static final Duration OTHER_SERVER_WAIT = Duration.ofSeconds(3);
    private static final Duration OTHER_SERVER_PAUSE = Duration.ofHours(1);

    /** By then the server has expired the session itself. */
    private static final Duration FORGET_AFTER = Duration.ofDays(30);

    private final SessionStore store;
    private final SessionPolicy policy;
    private final SessionEvents events;

    Reaper(SessionStore store, SessionPolicy policy, SessionEvents events) {
        this.store = store;
        this.policy = policy;
        this.events = events;
    }

    void reap(ServerSession own) {
        try {
            for (Orphan orphan : store.orphans()) {
                boolean expired = Files.getLastModifiedTime(orphan.file())
                        .toInstant()
                        .plus(FORGET_AFTER)
                        .isBefore(Instant.now());
                orphan.claim().release(close(orphan.session(), own) || expired);
            }
        } catch (IOException e) {
            events.notice("Cannot look for sessions that killed runs left behind: " + FileErrors.reason(e));
        }
    }

    private boolean close(SavedSession orphan, ServerSession own) {
        Call<TCloseSessionResp> close =
                client -> client.CloseSession(new TCloseSessionReq(Handles.session(orphan.handle())));
        Endpoint here = own.endpoint();
        boolean sameLogin =
                orphan.origin().equals(here.origin()) && orphan.user().equals(here.user());
        // No password is stored, and none is sent to a server that it was not given for.
        if (!sameLogin && (orphan.needsSecret() || store.triedWithin(orphan, OTHER_SERVER_PAUSE))) {
            return false;
        }
        try {
            Endpoint there = sameLogin
                    ? here.at(orphan.host(), orphan.port())
                    : new UrlTarget(orphan.url(), Map.of("user", orphan.user()))
                            .locate()
                            .getFirst();
            Cancellation limit = Cancellation.NEVER.orAfter(
                    there.address().equals(here.address()) ? policy.patience() : OTHER_SERVER_WAIT);
            // On a link of its own: the server forgets which session a socket opened when it closes any over it.
            Dialer.Dialed<TCloseSessionResp> dialed = new Dialer(there, policy).dial(close, own.patience(), limit);
            dialed.link().close();
            if (Replies.isSuccess(dialed.answer().getStatus())) {
                events.notice("Closed session " + orphan.id() + " on " + there.address()
                        + ", which a killed run had left behind.");
            }
            return true;
        } catch (ConnectFailure | SessionException _) {
            store.markTried(orphan);
            return false;
        }
    }
}
