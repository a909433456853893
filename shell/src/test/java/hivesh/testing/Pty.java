package hivesh.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.pty4j.PtyProcess;
import com.pty4j.PtyProcessBuilder;
import com.pty4j.WinSize;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.regex.Pattern;

/** A live run on a real pseudo-terminal. Closing it kills the process. */
public final class Pty implements AutoCloseable {
    public static final String ENTER = "\r";
    public static final String TAB = "\t";
    public static final String CTRL_C = "\u0003";
    public static final String CTRL_D = "\u0004";
    public static final String UP = "\u001BOA";

    private static final Pattern ESCAPES =
            Pattern.compile("\u001B(\\[[0-?]*[ -/]*[@-~]|\\][^\u0007\u001B]*(\u0007|\u001B\\\\)|[()].|[=>78M])|\r");

    private final PtyProcess process;
    private final Capture output;
    private final Duration timeout;
    private int seen;

    Pty(ProcessBuilder builder, Duration timeout) {
        builder.environment().putIfAbsent("TERM", "xterm-256color");
        try {
            process = new PtyProcessBuilder(builder.command().toArray(String[]::new))
                    .setDirectory(builder.directory().toString())
                    .setEnvironment(builder.environment())
                    .setInitialColumns(120)
                    .setInitialRows(40)
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        this.output = new Capture(process.getInputStream());
        this.timeout = timeout;
    }

    public Process process() {
        return process;
    }

    public Pty send(String keys) {
        try {
            process.getOutputStream().write(keys.getBytes(StandardCharsets.UTF_8));
            process.getOutputStream().flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    /** Types the line and presses Enter. */
    public Pty enter(String line) {
        return send(line + ENTER);
    }

    /** Waits for this text to appear after whatever was last waited for. */
    public Pty await(String expected) {
        Await.until(
                timeout,
                () -> "'" + expected + "' after:\n" + text(),
                () -> output.hasEnded() || text().indexOf(expected, seen) >= 0);
        int at = text().indexOf(expected, seen);
        assertThat(at).as("'%s' in:%n%s", expected, text()).isNotNegative();
        seen = at + expected.length();
        return this;
    }

    public Pty resize(int columns, int rows) {
        process.setWinSize(new WinSize(columns, rows));
        return this;
    }

    /** All output so far, without escape sequences and carriage returns. */
    public String text() {
        return ESCAPES.matcher(raw()).replaceAll("");
    }

    public String raw() {
        return output.text();
    }

    /** Waits for the process to end, and returns its exit code. */
    public int awaitExit() {
        Await.until(timeout, () -> "the exit after:\n" + text(), () -> !process.isAlive() && output.hasEnded());
        return process.exitValue();
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }
}
