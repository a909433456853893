package hivesh.proxy;

import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Stands between clients and a server on loopback, and breaks, freezes or delays their connections on demand. */
public final class FaultProxy implements AutoCloseable {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
    private static final Pattern ADDRESS = Pattern.compile("(?<=^jdbc:hive2://)([^/]+):(\\d+)");

    private final ServerSocket listener = new ServerSocket(0, 50, LOOPBACK);
    private final String url;
    private final int serverPort;
    private final Duration oneWay;
    private final Set<Relay> relays = ConcurrentHashMap.newKeySet();
    private final StringBuilder requests = new StringBuilder();
    private final Deque<String> awaited = new ArrayDeque<>();
    private Fault planned = Fault.LOSE_REQUEST;
    private volatile @Nullable Relay losingAnswer;
    private volatile boolean down;

    /** A proxy for the server on this machine that a JDBC URL names. */
    public FaultProxy(String serverUrl) throws IOException {
        this(serverUrl, Duration.ZERO);
    }

    public FaultProxy(String serverUrl, Duration roundTrip) throws IOException {
        Matcher address = ADDRESS.matcher(serverUrl);
        if (!address.find() || !InetAddress.getByName(address.group(1)).isLoopbackAddress()) {
            listener.close();
            throw new IllegalArgumentException("the server must be on loopback");
        }
        this.serverPort = Integer.parseInt(address.group(2));
        this.url = address.replaceFirst("$1:" + listener.getLocalPort());
        this.oneWay = roundTrip.dividedBy(2);
        daemon(this::accept).start();
    }

    /** The server's URL, with the proxy's port. */
    public String url() {
        return url;
    }

    /** Strikes once, at the request that holds the last of these texts, after requests with the others in order. */
    public synchronized void inject(Fault fault, String... texts) {
        planned = fault;
        awaited.clear();
        awaited.addAll(List.of(texts));
    }

    /** Whether the fault that was last injected has struck. */
    public synchronized boolean hasStruck() {
        return awaited.isEmpty();
    }

    /** How often a text has reached the server. */
    public synchronized int count(String text) {
        int count = 0;
        for (int at = requests.indexOf(text); at >= 0; at = requests.indexOf(text, at + 1)) {
            count++;
        }
        return count;
    }

    /** Whether a request held the second text after one held the first. */
    public synchronized boolean sawInOrder(String first, String second) {
        int at = requests.indexOf(first);
        return at >= 0 && requests.indexOf(second, at) >= 0;
    }

    /** Resets the connections; frozen ones stay as they are. */
    public void reset() {
        resetIf(relay -> !relay.isFrozen());
    }

    /** Makes the present connections half-open. New ones work. */
    public void freeze() {
        relays.forEach(Relay::freeze);
    }

    /** While it is down, every connection is reset at once. */
    public void setDown(boolean isDown) {
        down = isDown;
        if (isDown) {
            reset();
        }
    }

    /** Resets connections that are quiet for this long, as a firewall does. */
    public void dropIdleAfter(Duration limit) {
        daemon(() -> {
                    while (!listener.isClosed()) {
                        resetIf(relay -> relay.idleTime().compareTo(limit) > 0);
                        LockSupport.parkNanos(limit.toNanos() / 20);
                    }
                })
                .start();
    }

    @Override
    public void close() throws IOException {
        listener.close();
        resetIf(relay -> true);
    }

    static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "proxy");
        thread.setDaemon(true);
        return thread;
    }

    private void resetIf(Predicate<Relay> chosen) {
        for (Relay relay : List.copyOf(relays)) {
            if (chosen.test(relay) && relays.remove(relay)) {
                relay.reset();
            }
        }
    }

    private void accept() {
        try {
            while (true) {
                relay(listener.accept());
            }
        } catch (IOException _) {
            // The proxy is closed.
        }
    }

    private void relay(Socket client) {
        try {
            if (down) {
                throw new ConnectException("down");
            }
            Relay relay = new Relay(client, new Socket(LOOPBACK, serverPort), oneWay);
            relays.add(relay);
            relay.start(this::onRequest, this::onAnswer);
        } catch (IOException _) {
            Relay.reset(client);
        }
    }

    private synchronized boolean onRequest(Relay relay, byte[] bytes) {
        String request = new String(bytes, StandardCharsets.ISO_8859_1);
        if (!awaited.isEmpty() && request.contains(awaited.peek())) {
            awaited.pop();
            if (awaited.isEmpty()) {
                switch (planned) {
                    case LOSE_REQUEST -> {
                        reset();
                        return false;
                    }
                    case LOSE_ANSWER -> losingAnswer = relay;
                    case FREEZE -> freeze();
                }
            }
        }
        requests.append(request);
        return true;
    }

    private boolean onAnswer(Relay relay, byte[] unused) {
        if (relay.equals(losingAnswer)) {
            reset();
            return false;
        }
        return true;
    }
}
