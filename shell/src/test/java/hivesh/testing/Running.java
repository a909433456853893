package hivesh.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;

/** A live run on pipes. Closing it kills the process. */
public final class Running implements AutoCloseable {
    private final Process process;
    private final Capture out;
    private final Capture err;
    private final Duration timeout;

    Running(ProcessBuilder builder, Duration timeout) {
        try {
            process = builder.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        this.out = new Capture(process.getInputStream());
        this.err = new Capture(process.getErrorStream());
        this.timeout = timeout;
    }

    public Process process() {
        return process;
    }

    public String out() {
        return out.text();
    }

    public String err() {
        return err.text();
    }

    public Running send(String text) {
        return send(text.getBytes(StandardCharsets.UTF_8));
    }

    public Running send(byte[] bytes) {
        Future<?> written = CompletableFuture.runAsync(
                () -> {
                    try {
                        process.getOutputStream().write(bytes);
                        process.getOutputStream().flush();
                    } catch (IOException _) {
                        // The process ended without reading it all, which its result will show.
                    }
                },
                task -> new Thread(task).start());
        return waitUntil("its input to be read", written::isDone);
    }

    public Running awaitOut(String text) {
        return awaitText(out, text);
    }

    public Running awaitErr(String text) {
        return awaitText(err, text);
    }

    /** Sends a signal by name, such as INT, TERM, HUP or KILL. */
    public Running signal(String name) throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid())
                        .start()
                        .waitFor())
                .isZero();
        return this;
    }

    /** Ends standard input and waits for the process to exit. */
    public Hivesh.Result await() {
        try {
            process.getOutputStream().close();
        } catch (IOException _) {
            // It has exited already.
        }
        waitUntil("the exit", () -> !process.isAlive() && out.hasEnded() && err.hasEnded());
        return new Hivesh.Result(process.exitValue(), out(), err());
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }

    private Running awaitText(Capture stream, String text) {
        waitUntil("'" + text + "'", () -> stream.hasEnded() || stream.text().contains(text));
        assertThat(stream.text()).as("standard error: %s", err()).contains(text);
        return this;
    }

    private Running waitUntil(String what, Callable<Boolean> condition) {
        Await.until(timeout, () -> what + "\nout: " + out() + "\nerr: " + err(), condition);
        return this;
    }
}
