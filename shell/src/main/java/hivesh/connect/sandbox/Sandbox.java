package hivesh.connect.sandbox;

import hivesh.config.Directories;
import hivesh.config.FileErrors;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** The user's own HiveServer2, which any number of shells share. */
public final class Sandbox {
    private static final Duration START_LIMIT = Duration.ofMinutes(5);
    private static final Duration STOP_LIMIT = Duration.ofSeconds(15);
    private static final long POLL_MILLIS = 25;

    /** A file lock keeps out other processes only. */
    private static final Map<Path, Object> THREAD_LOCKS = new ConcurrentHashMap<>();

    private final SandboxFolder folder;
    private final Consumer<String> progress;

    public Sandbox(Directories directories, Consumer<String> progress) {
        this.folder = new SandboxFolder(directories.data().resolve("sandbox").toAbsolutePath());
        this.progress = progress;
    }

    public Path folder() {
        return folder.path();
    }

    public Path passwordFile() {
        return folder.passwordFile();
    }

    /** The address of the server, which is started first if it does not run. */
    public SandboxAddress start() throws SandboxException {
        Optional<SandboxAddress> running = address();
        // The new time keeps a server at the end of its idle hour from stopping under this client.
        if (running.isPresent() && folder.addressFile().toFile().setLastModified(System.currentTimeMillis())) {
            return running.get();
        }
        return exclusively(this::launch);
    }

    /** The address of the server if it is ready. Asking neither starts it nor counts as using it. */
    public Optional<SandboxAddress> address() throws SandboxException {
        return address("port", "");
    }

    /** Likewise for HTTP transport, which only a {@code server.properties} switches on. */
    public Optional<SandboxAddress> httpAddress() throws SandboxException {
        return address("httpPort", ";transportMode=http;httpPath=cliservice");
    }

    /** The server's process, from the moment that it begins to start. */
    public Optional<ProcessHandle> process() throws SandboxException {
        try {
            return folder.server();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Stops the server and keeps its data. Returns whether it was running. */
    public boolean stop() throws SandboxException {
        return exclusively(this::terminate);
    }

    /** Stops the server and deletes its tables. The password and {@code server.properties} stay. */
    public void reset() throws SandboxException {
        exclusively(() -> {
            boolean wasRunning = terminate();
            folder.deleteData();
            return wasRunning;
        });
    }

    private Optional<SandboxAddress> address(String portKey, String urlSuffix) throws SandboxException {
        try {
            return folder.address(portKey, urlSuffix);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private SandboxAddress launch() throws IOException, SandboxException, InterruptedException {
        ServerLaunch launch = null;
        long deadline = System.nanoTime() + START_LIMIT.toNanos();
        while (true) {
            boolean launching = launch != null && launch.follow();
            Optional<SandboxAddress> address = address();
            if (address.isPresent()) {
                return address.get();
            }
            // A server that is alive but not ready is starting, perhaps for a shell that has gone, or is stopping.
            if (folder.isServerAlive()) {
                if (System.nanoTime() > deadline) {
                    throw new SandboxException("the sandbox is not ready after " + START_LIMIT.toMinutes()
                            + " minutes. See " + folder.log() + ", and end it with 'hivesh sandbox stop'");
                }
            } else if (launch == null) {
                folder.prepare();
                launch = new ServerLaunch(folder, progress);
            } else if (launching) {
                // The download before the first start may take any time.
                deadline = System.nanoTime() + START_LIMIT.toNanos();
            } else {
                throw new SandboxException(
                        "the sandbox did not start: " + launch.failure() + " (log: " + folder.log() + ")");
            }
            Thread.sleep(POLL_MILLIS);
        }
    }

    private boolean terminate() throws IOException, InterruptedException {
        boolean wasRunning = folder.isServerAlive();
        long deadline = System.nanoTime() + STOP_LIMIT.toNanos();
        while (folder.isServerAlive()) {
            folder.server()
                    .ifPresent(System.nanoTime() < deadline ? ProcessHandle::destroy : ProcessHandle::destroyForcibly);
            Thread.sleep(4 * POLL_MILLIS);
        }
        return wasRunning;
    }

    private <T> T exclusively(Step<T> step) throws SandboxException {
        synchronized (THREAD_LOCKS.computeIfAbsent(folder.path(), path -> new Object())) {
            try (FileChannel lock = folder.openControlLock()) {
                if (lock.tryLock() == null) {
                    progress.accept("waiting for another hivesh that is starting or stopping the sandbox");
                    lock.lock();
                }
                return step.run();
            } catch (IOException e) {
                throw failure(e);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new SandboxException("interrupted while waiting for the sandbox", e);
            }
        }
    }

    private SandboxException failure(IOException e) {
        return new SandboxException("cannot use the sandbox in " + folder.path() + ": " + FileErrors.reason(e), e);
    }

    private interface Step<T> {
        T run() throws IOException, SandboxException, InterruptedException;
    }
}
