package hivesh.testing;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Collects what a process writes to one stream. */
final class Capture {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final Thread reader;

    Capture(InputStream in) {
        reader = new Thread(() -> {
            try {
                in.transferTo(bytes);
            } catch (IOException _) {
                // A terminal, or the pipe of a destroyed process, ends this way.
            }
        });
        reader.setDaemon(true);
        reader.start();
    }

    boolean hasEnded() {
        return !reader.isAlive();
    }

    String text() {
        return bytes.toString(StandardCharsets.UTF_8);
    }
}
