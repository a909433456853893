package hivesh.session;

import hivesh.config.FileErrors;
import hivesh.session.SessionException.Kind;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A process that closes the server session, and so ends its write, if this process dies. It is a shell that waits for the
 * end of a pipe, and starts {@link LastOrder} only if the last line was not empty. The login passes through pipes alone.
 */
final class Watchdog {
    /** In a session of its own, so that killing the job's process group spares it. */
    private static final String LAUNCH =
            "command -v setsid >/dev/null && exec setsid /bin/sh -c \"$0\" \"$@\"; exec /bin/sh -c \"$0\" \"$@\"";

    private static final String WATCH = """
            trap '' HUP INT TERM
            set -f
            order=
            echo
            while read -r line; do order=$line; done
            [ -z "$order" ] || printf '%s\\n' "$order" | "$1" $HIVESH_JAVA_OPTS -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp "$2" "$3"
            """;

    private final Duration keepTrying;
    private @Nullable Process process;
    private @Nullable ServerSession guarded;

    Watchdog(Duration keepTrying) {
        this.keepTrying = keepTrying;
    }

    /** From now on, the death of this process closes the session. */
    synchronized void guard(ServerSession session) throws SessionException {
        try {
            if (process == null || !process.isAlive()) {
                guarded = null;
                process = start();
            }
            if (!session.equals(guarded)) {
                send(process, new LastOrder(session.endpoint(), session.handle(), keepTrying).line());
                guarded = session;
            }
        } catch (IOException e) {
            throw new SessionException(
                    Kind.FAILED,
                    "not run: cannot start the process that would end this write if hivesh were killed: "
                            + FileErrors.reason(e));
        }
    }

    /** Lets the watchdog go. It closes the session at once, unless that has ended or is to stay. */
    synchronized void dismiss(boolean closeSession) {
        if (process == null) {
            return;
        }
        try {
            if (!closeSession) {
                send(process, "");
            }
            process.getOutputStream().close();
        } catch (IOException _) {
            // It is gone already.
        }
        process = null;
    }

    private static Process start() throws IOException {
        Process started = new ProcessBuilder(
                        "/bin/sh",
                        "-c",
                        LAUNCH,
                        WATCH,
                        "hivesh-watchdog",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        System.getProperty("java.class.path"),
                        LastOrder.class.getName())
                .redirectError(Redirect.DISCARD)
                .start();
        // Its first line says that it is out of the reach of signals to the job.
        if (started.getInputStream().read() < 0) {
            throw new IOException("it ended at once");
        }
        return started;
    }

    private static void send(Process to, String line) throws IOException {
        to.getOutputStream().write((line + "\n").getBytes(StandardCharsets.US_ASCII));
        to.getOutputStream().flush();
    }
}
