package hivesh.proxy;

import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** One client's connection and the connection to the server that stands for it. */
final class Relay {
    /** Looks at bytes on their way, and says whether they may pass. */
    interface Filter {
        boolean passes(Relay relay, byte[] bytes);
    }

    private final Socket client;
    private final Socket server;
    private final Duration delay;
    private volatile boolean frozen;
    private volatile long lastTraffic = System.nanoTime();

    Relay(Socket client, Socket server, Duration delay) {
        this.client = client;
        this.server = server;
        this.delay = delay;
    }

    void start(Filter requests, Filter answers) throws IOException {
        client.setTcpNoDelay(true);
        server.setTcpNoDelay(true);
        FaultProxy.daemon(() -> pump(client, server, requests)).start();
        FaultProxy.daemon(() -> pump(server, client, answers)).start();
    }

    /** Neither end hears anything more, not even that the other has closed. */
    void freeze() {
        frozen = true;
    }

    boolean isFrozen() {
        return frozen;
    }

    Duration idleTime() {
        return Duration.ofNanos(System.nanoTime() - lastTraffic);
    }

    void reset() {
        reset(client);
        reset(server);
    }

    static void reset(Socket socket) {
        try (socket) {
            socket.setSoLinger(true, 0);
        } catch (IOException _) {
            // It is closed already.
        }
    }

    private void pump(Socket from, Socket to, Filter filter) {
        ScheduledThreadPoolExecutor line = new ScheduledThreadPoolExecutor(1, FaultProxy::daemon);
        byte[] buffer = new byte[1 << 16];
        try {
            InputStream in = from.getInputStream();
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                lastTraffic = System.nanoTime();
                byte[] bytes = Arrays.copyOf(buffer, count);
                if (!frozen && filter.passes(this, bytes)) {
                    later(line, () -> write(to, bytes));
                }
            }
        } catch (IOException _) {
            // Either end may go at any time.
        }
        if (!frozen) {
            later(line, () -> close(to));
        }
        line.shutdown();
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void later(ScheduledThreadPoolExecutor line, Runnable step) {
        if (delay.isZero()) {
            step.run();
        } else {
            line.schedule(step, delay.toNanos(), TimeUnit.NANOSECONDS);
        }
    }

    private void write(Socket to, byte[] bytes) {
        try {
            to.getOutputStream().write(bytes);
        } catch (IOException _) {
            reset();
        }
    }

    private static void close(Socket socket) {
        try {
            socket.close();
        } catch (IOException _) {
            reset(socket);
        }
    }
}
