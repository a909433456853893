package hivesh.session;

import hivesh.connect.ConnectFailure;
import hivesh.connect.ConnectFailure.Outlook;
import hivesh.connect.Diagnosis;
import hivesh.connect.Endpoint;
import hivesh.connect.Target;
import hivesh.session.Dialer.Dialed;
import hivesh.session.SessionException.Kind;
import java.time.Duration;
import java.util.Iterator;
import java.util.concurrent.locks.ReentrantLock;
import org.apache.hive.service.rpc.thrift.TCloseOperationReq;
import org.apache.hive.service.rpc.thrift.TCloseSessionReq;
import org.apache.hive.service.rpc.thrift.TCloseSessionResp;
import org.apache.hive.service.rpc.thrift.TGetCatalogsReq;
import org.apache.hive.service.rpc.thrift.TGetCatalogsResp;
import org.apache.hive.service.rpc.thrift.TGetInfoReq;
import org.apache.hive.service.rpc.thrift.TGetInfoResp;
import org.apache.hive.service.rpc.thrift.TGetInfoType;
import org.apache.hive.service.rpc.thrift.TOpenSessionReq;
import org.apache.hive.service.rpc.thrift.TOpenSessionResp;
import org.apache.hive.service.rpc.thrift.TProtocolVersion;
import org.apache.hive.service.rpc.thrift.TSessionHandle;
import org.apache.hive.service.rpc.thrift.TStatus;
import org.jspecify.annotations.Nullable;

/** One session on one server, and the link that it is reached through, which is swapped when it breaks. */
final class ServerSession {
    private static final int MAX_BREAKS_IN_A_ROW = 20;
    private static final Patience OPENING = Patience.of(Duration.ofMinutes(2));
    private static final Duration CLOSING = Duration.ofSeconds(5);
    private static final Duration CLOSING_ON_MAIN_LINK = Duration.ofSeconds(2);

    /** The server forgets a session's handle before it stops the session's statements. */
    private static final Duration STOPPING = Duration.ofSeconds(3);

    /** What a server session needs from the logical session that it stands behind. */
    record Context(Target target, SessionPolicy policy, SessionEvents events) {}

    private final Context context;
    private final Endpoint endpoint;
    private final Dialer dialer;
    private final TSessionHandle handle;
    private final @Nullable Link openingLink;
    private final ReentrantLock swapping = new ReentrantLock();
    private volatile Link link;
    private volatile boolean gone;
    private volatile boolean moved;
    private volatile boolean released;
    private long lastPing = System.nanoTime();

    private ServerSession(
            Context context, Endpoint endpoint, Dialer dialer, TSessionHandle handle, Link link, boolean opened) {
        this.context = context;
        this.endpoint = endpoint;
        this.dialer = dialer;
        this.handle = handle;
        this.link = link;
        this.openingLink = opened ? link : null;
    }

    /** Opens a session on the first of the target's servers that will have it. */
    static ServerSession open(Context context, Cancellation cancellation) throws ConnectFailure, SessionException {
        Iterator<Endpoint> endpoints = context.target().locate().iterator();
        while (true) {
            try {
                return open(context, endpoints.next(), cancellation);
            } catch (ConnectFailure e) {
                if (!endpoints.hasNext() || e.outlook() == Outlook.LOGIN_REFUSED) {
                    throw e;
                }
            }
        }
    }

    private static ServerSession open(Context context, Endpoint endpoint, Cancellation cancellation)
            throws ConnectFailure, SessionException {
        TOpenSessionReq request = new TOpenSessionReq(TProtocolVersion.HIVE_CLI_SERVICE_PROTOCOL_V10);
        request.setConfiguration(endpoint.sessionConfiguration());
        if ("noSasl".equals(endpoint.options().get("auth"))) {
            request.setUsername(endpoint.user().isEmpty() ? null : endpoint.user());
            request.setPassword(endpoint.options().get("password"));
        }
        Dialer dialer = new Dialer(endpoint, context.policy());
        Dialed<TOpenSessionResp> dialed = dialer.dial(client -> client.OpenSession(request), OPENING, cancellation);
        TStatus status = dialed.answer().getStatus();
        if (!Replies.isSuccess(status)) {
            dialed.link().close();
            throw new ConnectFailure(endpoint.address() + " opened no session: "
                    + Replies.failure(status.getErrorMessage(), null).getMessage());
        }
        return new ServerSession(context, endpoint, dialer, dialed.answer().getSessionHandle(), dialed.link(), true);
    }

    /** Takes up a session that another process opened. */
    static ServerSession adopt(Context context, Endpoint endpoint, TSessionHandle handle, Cancellation cancellation)
            throws ConnectFailure, SessionException {
        Dialer dialer = new Dialer(endpoint, context.policy());
        Dialed<Boolean> dialed =
                dialer.dial(exists(handle), Patience.of(context.policy().patience()), cancellation);
        ServerSession session = new ServerSession(context, endpoint, dialer, handle, dialed.link(), false);
        session.gone = !dialed.answer();
        return session;
    }

    Endpoint endpoint() {
        return endpoint;
    }

    TSessionHandle handle() {
        return handle;
    }

    Dialer dialer() {
        return dialer;
    }

    Duration answerTime() {
        return context.policy().patience();
    }

    Patience patience() {
        return Patience.of(answerTime());
    }

    boolean isGone() {
        return gone;
    }

    boolean isLinked() {
        return !gone && !link.isBroken();
    }

    /** The server watches only the socket that opened a session. */
    @SuppressWarnings("ReferenceEquality")
    boolean isOnOpeningSocket() {
        return link == openingLink && !link.isBroken();
    }

    /** Checks an answer's status, and remembers if it says that the session is no more. */
    void check(TStatus status) throws HandleGone, SessionException {
        if (Replies.isSessionGone(status)) {
            gone = true;
        }
        Replies.check(status);
    }

    /** Sends a call at most once. */
    <T> T once(Call<T> call, Patience patience, Cancellation cancellation)
            throws LinkBroken, HandleGone, SessionException {
        while (true) {
            try {
                return linked(cancellation).call(call, patience, cancellation);
            } catch (LinkBroken e) {
                if (e.sent()) {
                    throw e;
                }
            }
        }
    }

    /** Sends a call that is safe to repeat until it is answered. */
    <T> T retrying(Call<T> call, Cancellation cancellation) throws HandleGone, SessionException {
        for (int breaks = 1; ; breaks++) {
            try {
                return once(call, patience(), cancellation);
            } catch (LinkBroken e) {
                if (breaks == MAX_BREAKS_IN_A_ROW) {
                    throw new SessionException(
                            Kind.UNREACHABLE, "the connection keeps breaking: " + Diagnosis.rootMessage(e));
                }
            }
        }
    }

    /** Sends a call without waiting; it is dropped if the link is broken. */
    void send(Call<?> call) {
        link.send(call, patience());
    }

    /** Returns once the server has said that the session exists. */
    void confirm(Cancellation cancellation) throws HandleGone, SessionException {
        if (!retrying(exists(handle), cancellation)) {
            gone = true;
            throw new HandleGone();
        }
    }

    Call<TGetInfoResp> ping() {
        return client -> client.GetInfo(new TGetInfoReq(handle, TGetInfoType.CLI_SERVER_NAME));
    }

    /** Pings a link that has been quiet for a period, and makes one attempt to replace one that is broken. */
    void keepAlive(Call<?> ping) {
        dialer.closeIdleSpares();
        Duration period = context.policy().keepalive();
        boolean due = link.idleTime().compareTo(period) >= 0 && System.nanoTime() - lastPing >= period.toNanos();
        if (gone || released || period.isZero() || !due) {
            return;
        }
        lastPing = System.nanoTime();
        try {
            link.call(ping, patience(), Cancellation.NEVER);
        } catch (LinkBroken | SessionException _) {
            swapIfNobodyIs();
        }
    }

    /** Closes the session, which also ends its statements. Returns whether the server said so. */
    boolean close() {
        released = true;
        Call<TCloseSessionResp> close = client -> client.CloseSession(new TCloseSessionReq(handle));
        Cancellation limit = Cancellation.NEVER.orAfter(CLOSING);
        try {
            if (!gone && !closeOnMainLink(close)) {
                dialer.onSpare(close, patience(), limit);
            }
            return true;
        } catch (ConnectFailure | SessionException _) {
            return false;
        } finally {
            release();
        }
    }

    /**
     * Ends the session so that a new one takes its place, and says whether its statements are then proven dead. That
     * the server does not know the handle proves it only for a session that ended with its socket: behind a balancer,
     * another server may have answered.
     */
    boolean endForCertain(boolean endedWithSocket, Cancellation cancellation) throws SessionException {
        boolean closedHere = false;
        try {
            closedHere = Replies.isSuccess(
                    retrying(client -> client.CloseSession(new TCloseSessionReq(handle)), cancellation)
                            .getStatus());
        } catch (HandleGone _) {
            // Someone else has ended it.
        }
        gone = true;
        if (openingLink != null) {
            openingLink.close();
        }
        if (!closedHere && (!endedWithSocket || moved)) {
            return false;
        }
        cancellation.sleep(STOPPING);
        return true;
    }

    /** Closes the sockets and leaves the session to the server. */
    void release() {
        released = true;
        link.close();
        dialer.closeSpares();
        if (openingLink != null) {
            openingLink.close();
        }
    }

    private boolean closeOnMainLink(Call<TCloseSessionResp> close) {
        if (link.isBusy() || link.isBroken()) {
            return false;
        }
        try {
            link.call(close, patience(), Cancellation.NEVER.orAfter(CLOSING_ON_MAIN_LINK));
            return true;
        } catch (LinkBroken | SessionException _) {
            return false;
        }
    }

    /** The link, after as many attempts to replace a broken one as the policy allows. */
    private Link linked(Cancellation cancellation) throws HandleGone, SessionException {
        Backoff backoff = new Backoff(context.policy(), context.events());
        while (true) {
            if (released) {
                throw new SessionException(Kind.CANCELLED, "the session is closed");
            }
            if (gone) {
                throw new HandleGone();
            }
            if (!link.isBroken()) {
                return link;
            }
            try {
                if (!swap(cancellation)) {
                    cancellation.sleep(Duration.ofNanos(Link.POLL_NANOS));
                }
            } catch (ConnectFailure e) {
                if (e.outlook() == Outlook.MAY_PASS && hasMoved()) {
                    moved = true;
                    gone = true;
                } else {
                    backoff.after(e, cancellation);
                }
            }
        }
    }

    private void swapIfNobodyIs() {
        try {
            swap(Cancellation.NEVER);
        } catch (ConnectFailure | SessionException _) {
            // The next ping or statement tries again.
        }
    }

    /** Makes one attempt to replace a broken link; false if another thread is at it. */
    private boolean swap(Cancellation cancellation) throws ConnectFailure, SessionException {
        if (!swapping.tryLock()) {
            return false;
        }
        try {
            Link old = link;
            if (old.isBroken() && !released) {
                dialer.closeSpares();
                Dialed<Boolean> dialed = dialer.dial(exists(handle), patience(), cancellation);
                // A silent socket may only be slow, and closing the opening one could take the session with it.
                if (!(old.equals(openingLink) && old.wentSilent())) {
                    old.close();
                }
                gone = !dialed.answer();
                link = dialed.link();
                if (!gone) {
                    context.events()
                            .notice("Connection lost; re-attached to the same session on " + endpoint.address() + ".");
                }
            }
            return true;
        } finally {
            swapping.unlock();
        }
    }

    /** Whether the target now has servers, and this is not one of them. */
    private boolean hasMoved() {
        try {
            return context.target().locate().stream()
                    .noneMatch(other -> other.address().equals(endpoint.address()));
        } catch (ConnectFailure _) {
            return false;
        }
    }

    /** GetInfo for a session that is gone makes the server drop the socket, and SET disturbs an unread result. */
    private static Call<Boolean> exists(TSessionHandle handle) {
        return client -> {
            TGetCatalogsResp answer = client.GetCatalogs(new TGetCatalogsReq(handle));
            if (answer.isSetOperationHandle()) {
                client.CloseOperation(new TCloseOperationReq(answer.getOperationHandle()));
            }
            return !Replies.isSessionGone(answer.getStatus());
        };
    }
}
