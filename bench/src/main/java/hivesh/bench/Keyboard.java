package hivesh.bench;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** A client on a pseudo-terminal, timed from a key to the text that answers it. */
final class Keyboard implements AutoCloseable {
    static final String PROMPT = ")> ";
    private static final int PATIENCE_SECONDS = 300;
    private static final int QUIET_MILLIS = 60;

    private final Process process;
    private final BlockingQueue<String> output = new LinkedBlockingQueue<>();

    Keyboard(Client client) throws IOException {
        String command = client.command().stream().map(Client::quoted).collect(Collectors.joining(" "));
        ProcessBuilder builder =
                new ProcessBuilder("script", "-qec", "stty cols 200 rows 60; exec " + command, "/dev/null");
        Map<String, String> environment = builder.environment();
        environment.putAll(client.environment());
        environment.put("TERM", "xterm-256color");
        environment.remove("PAGER");
        process = builder.redirectErrorStream(true).start();
        Thread reader = new Thread(this::read);
        reader.setDaemon(true);
        reader.start();
    }

    static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }

    /** Milliseconds from sending the keys until the text appears. Returns once the screen is still. */
    double time(String keys, String expected) throws IOException, InterruptedException {
        long start = System.nanoTime();
        process.getOutputStream().write(keys.getBytes(StandardCharsets.UTF_8));
        process.getOutputStream().flush();
        StringBuilder seen = new StringBuilder();
        while (seen.indexOf(expected) < 0) {
            String more = output.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
            if (more == null) {
                throw new IOException("never saw " + expected + " in " + seen);
            }
            seen.append(more);
        }
        double millis = (System.nanoTime() - start) / 1e6;
        while (output.poll(QUIET_MILLIS, TimeUnit.MILLISECONDS) != null) {
            output.clear();
        }
        return millis;
    }

    private void read() {
        byte[] bytes = new byte[1 << 16];
        try (InputStream in = process.getInputStream()) {
            for (int count = in.read(bytes); count >= 0; count = in.read(bytes)) {
                output.add(new String(bytes, 0, count, StandardCharsets.UTF_8));
            }
        } catch (IOException _) {
            // The client has ended; whoever still waits for it will say so.
        }
    }

    @Override
    public void close() {
        process.destroy();
    }
}
