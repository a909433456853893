package hivesh.run;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Leaves nothing behind on the server, whether the run ends by itself or by SIGINT, SIGTERM or SIGHUP. */
public final class ShutdownGuard implements AutoCloseable {
    private static final Duration TIDYING = Duration.ofSeconds(6);
    private static final Duration CONFIRMING = Duration.ofSeconds(3);
    private static final Duration LAST_WORDS = Duration.ofMillis(300);

    private final Shell shell;
    private final CountDownLatch closed = new CountDownLatch(1);

    public ShutdownGuard(Shell shell) {
        this.shell = shell;
        Runtime.getRuntime().addShutdownHook(new Thread(this::onShutdown, "hivesh-shutdown"));
    }

    @Override
    public void close() {
        shell.connection().close();
        closed.countDown();
    }

    /** Lets the statement cancel itself and tidy up, but waits for no stalled reader and no idle prompt. */
    private void onShutdown() {
        shell.end();
        shell.cancellation().cancel();
        long started = System.nanoTime();
        long deadline = started + TIDYING.toNanos();
        try {
            do {
                if (closed.await(LAST_WORDS.toMillis(), TimeUnit.MILLISECONDS)) {
                    return;
                }
                if (System.nanoTime() - started > CONFIRMING.toNanos()) {
                    // As a second Ctrl-C does, this ends the wait for a server that does not answer.
                    shell.cancellation().cancel();
                }
            } while (shell.scripts().isBusy() && !shell.isShowingResult() && System.nanoTime() - deadline < 0);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
        shell.connection().close();
    }
}
