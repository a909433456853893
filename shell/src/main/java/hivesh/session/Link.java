package hivesh.session;

import hivesh.connect.ConnectFailure;
import hivesh.connect.ConnectFailure.Outlook;
import hivesh.connect.Diagnosis;
import hivesh.connect.Endpoint;
import hivesh.connect.Transport;
import java.net.SocketException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * One socket to the server. A call on a half-open socket blocks for ever and ignores interrupts, so calls run in turn on
 * the link's own thread, and the caller is free to stop waiting.
 */
final class Link {
    static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(40);

    private record InFlight(long since, Patience patience) {}

    private final ExecutorService worker = Executors.newSingleThreadExecutor(work -> Daemons.create("link", work));
    private volatile @Nullable Transport transport;
    private volatile @Nullable InFlight inFlight;
    private volatile @Nullable Throwable failure;
    private volatile long lastUsed = System.nanoTime();

    private Link() {}

    static Link dial(Endpoint endpoint, SessionPolicy policy, Cancellation cancellation)
            throws ConnectFailure, SessionException {
        Link link = new Link();
        try {
            link.await(() -> link.connect(endpoint, policy), Patience.of(policy.patience()), cancellation);
            return link;
        } catch (LinkBroken e) {
            link.close();
            throw diagnose(e, endpoint);
        } catch (SessionException e) {
            link.close();
            throw e;
        }
    }

    /** Explains why a new link, or the first call on it, failed. */
    static ConnectFailure diagnose(LinkBroken broken, Endpoint endpoint) {
        if (broken.bySilence()) {
            return new ConnectFailure(
                    Outlook.MAY_PASS,
                    "no answer from " + endpoint.address()
                            + "; check the address, your VPN, and ssl and auth in the URL",
                    null);
        }
        return broken.reason() instanceof ConnectFailure known ? known : Diagnosis.of(broken.reason(), endpoint);
    }

    <T> T call(Call<T> call, Patience patience, Cancellation cancellation) throws LinkBroken, SessionException {
        return await(() -> call.on(Objects.requireNonNull(transport).client()), patience, cancellation);
    }

    /** Makes a call after those that are waiting, and does not wait for it. */
    void send(Call<?> call, Patience patience) {
        Daemons.start("send", () -> {
            try {
                call(call, patience, Cancellation.NEVER);
            } catch (LinkBroken | SessionException _) {
                // The link remembers its failure, and the next caller deals with it.
            }
        });
    }

    boolean isBroken() {
        return failure != null;
    }

    boolean wentSilent() {
        return failure instanceof TimeoutException;
    }

    boolean isBusy() {
        return inFlight != null;
    }

    /** The time since the last answer. */
    Duration idleTime() {
        return Duration.ofNanos(System.nanoTime() - lastUsed);
    }

    void close() {
        fail(new SocketException("closed"));
        worker.shutdown();
        Transport open = transport;
        if (open != null) {
            // Closing a TLS socket writes to it, which can block too.
            Daemons.start("close", open::close);
        }
    }

    private Transport connect(Endpoint endpoint, SessionPolicy policy) throws ConnectFailure {
        Transport opened = Transport.open(endpoint, policy.keepalive());
        transport = opened;
        if (worker.isShutdown()) {
            opened.close();
        }
        return opened;
    }

    private <T> T await(Callable<T> work, Patience patience, Cancellation cancellation)
            throws LinkBroken, SessionException {
        // Whoever sets this first decides whether the call is ever sent.
        AtomicBoolean claimed = new AtomicBoolean();
        CompletableFuture<T> answer = new CompletableFuture<>();
        try {
            worker.execute(() -> {
                if (!isBroken() && !claimed.getAndSet(true)) {
                    run(work, patience, answer);
                }
            });
            while (true) {
                try {
                    return answer.get(POLL_NANOS, TimeUnit.NANOSECONDS);
                } catch (TimeoutException _) {
                    checkSilence();
                    Throwable cause = failure;
                    if (cause != null) {
                        throw new LinkBroken(claimed.getAndSet(true), cause);
                    }
                    cancellation.check();
                }
            }
        } catch (ExecutionException e) {
            throw new LinkBroken(true, Objects.requireNonNull(e.getCause()));
        } catch (RejectedExecutionException e) {
            throw new LinkBroken(false, e);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new SessionException(SessionException.Kind.CANCELLED, "cancelled");
        } finally {
            claimed.set(true);
        }
    }

    private <T> void run(Callable<T> work, Patience patience, CompletableFuture<T> answer) {
        inFlight = new InFlight(System.nanoTime(), patience);
        try {
            T value = work.call();
            lastUsed = System.nanoTime();
            inFlight = null;
            answer.complete(value);
        } catch (Throwable e) {
            // Whatever went wrong, half an answer may be left in the socket.
            fail(e);
            inFlight = null;
            answer.completeExceptionally(e);
        }
    }

    /** Looks at the call in flight, which may be an earlier one that its own caller gave up on. */
    private void checkSilence() {
        InFlight call = inFlight;
        if (call != null && call.patience().isExhausted(Duration.ofNanos(System.nanoTime() - call.since()))) {
            fail(new TimeoutException("no answer"));
        }
    }

    private synchronized void fail(Throwable cause) {
        if (failure == null) {
            failure = cause;
        }
    }
}
