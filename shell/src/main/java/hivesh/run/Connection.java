package hivesh.run;

import hivesh.config.Choices.Survive;
import hivesh.config.FileErrors;
import hivesh.config.Setting;
import hivesh.config.Settings;
import hivesh.connect.ConnectFailure;
import hivesh.connect.ConnectOptions;
import hivesh.connect.Destination;
import hivesh.connect.Destinations;
import hivesh.connect.StoredLogin;
import hivesh.session.SavedSession;
import hivesh.session.Session;
import hivesh.session.SessionEvents;
import hivesh.session.SessionException;
import hivesh.session.SessionPolicy;
import hivesh.session.SessionPolicy.Writes;
import hivesh.session.SessionStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** The shell's current session, and how to get another. */
public final class Connection {
    private static final String HOW_TO_CONNECT =
            "give one with -u jdbc:hive2://HOST:10000/default or -c PROFILE, or try a Hive of your own with --sandbox";

    private final Queue<Runnable> tidying = new ConcurrentLinkedQueue<>();
    private final Shell shell;
    private final Destinations destinations;
    private final SessionStore store;
    private ConnectOptions options;
    private @Nullable Destination destination;
    private volatile @Nullable Session session;

    Connection(Shell shell, Workspace workspace, ConnectOptions options) {
        this.shell = shell;
        this.options = options;
        this.store = new SessionStore(workspace.directories());
        this.destinations = new Destinations(
                workspace.environment(),
                workspace.directories(),
                workspace.config(),
                shell.frontend()::askPassword,
                shell.messages()::notice);
    }

    public static Failure noneGiven() {
        return new Failure(ExitCode.USAGE, "no connection: " + HOW_TO_CONNECT);
    }

    public Optional<Session> current() {
        return Optional.ofNullable(session);
    }

    public ConnectOptions options() {
        return options;
    }

    public boolean isSandbox() {
        return destination != null && destination.isSandbox();
    }

    /** The open connection as a profile's keys; empty if there is none to keep. */
    public Map<String, String> login() {
        Session open = session;
        Workspace workspace = shell.workspace();
        return open == null || destination == null
                ? Map.of()
                : StoredLogin.of(destination, open.endpoint(), options, workspace.config(), workspace.directories());
    }

    /** Connects as the command line and the configuration say. Returns false if they name no server. */
    public boolean openIfConfigured() throws Failure {
        Optional<Destination> found = resolve(options);
        if (found.isPresent()) {
            open(found.get());
        }
        return found.isPresent();
    }

    /** Moves to another server. The old session is closed first, so that nothing meant for the new one runs in it. */
    public void open(ConnectOptions others) throws Failure {
        close();
        destination = null;
        options = others;
        open(resolve(others).orElseThrow(Connection::noneGiven));
    }

    /** Opens a fresh session on the last server. */
    public void reopen() throws Failure {
        Destination last = Optional.ofNullable(destination).orElseThrow(Connection::noneGiven);
        close();
        open(last);
    }

    /** Takes up a detached session, with the credentials that the options lead to. */
    public Session attach(SavedSession saved, ConnectOptions with) throws Failure {
        Destination found = resolve(with).orElseThrow(Connection::noneGiven);
        try {
            Session attached = Session.attach(saved, found.target(), policy(), store, new Events());
            options = with;
            destination = found;
            session = attached;
            return attached;
        } catch (ConnectFailure e) {
            throw Failure.of(e);
        } catch (SessionException e) {
            throw Failure.of(e);
        }
    }

    /** Leaves the session, and any statement running in it, on the server, and ends the shell. */
    public void detach() throws Failure {
        Session leaving = shell.session();
        if (!leaving.canDetach()) {
            throw new Failure("this server ends a session when its connection closes, so it cannot be detached");
        }
        try {
            SavedSession saved =
                    leaving.detach(Objects.requireNonNull(destination).name());
            session = null;
            tidying.clear();
            shell.end();
            shell.messages().notice("Detached. Pick it up with: hivesh attach " + saved.id());
        } catch (IOException e) {
            throw new Failure("cannot save the session's handle: " + FileErrors.reason(e));
        }
    }

    public void close() {
        Session closing = session;
        if (closing != null) {
            closing.close();
        }
        session = null;
        for (Runnable work = tidying.poll(); work != null; work = tidying.poll()) {
            work.run();
        }
    }

    /** Does this when the session is closed, but not when it is detached. */
    public void afterSession(Runnable work) {
        tidying.add(work);
    }

    private Optional<Destination> resolve(ConnectOptions given) throws Failure {
        try {
            return destinations.resolve(given);
        } catch (ConnectFailure e) {
            throw Failure.of(e);
        }
    }

    private void open(Destination to) throws Failure {
        try {
            session = Session.open(to.target(), policy(), store, new Events(), shell.cancellation());
            destination = to;
        } catch (ConnectFailure e) {
            throw Failure.of(e);
        } catch (SessionException e) {
            throw Failure.of(e);
        }
        String fetchSize = to.driverOptions().get("fetchSize");
        if (fetchSize != null && !shell.settings().isGiven(Setting.FETCH_SIZE)) {
            shell.set(Setting.FETCH_SIZE, fetchSize);
        }
        if (to.driverOptions().containsKey("retries")) {
            shell.messages()
                    .warning(
                            "retries= in the URL is not used, since the driver would send writes twice; see --reconnect-for");
        }
        String initFile = to.driverOptions().get("initFile");
        if (initFile != null) {
            shell.scripts().runFile(Path.of(initFile));
        }
    }

    private SessionPolicy policy() {
        Settings settings = shell.settings();
        Writes inBatch =
                settings.get(Setting.SURVIVE) == Survive.ALL ? Writes.END_WITH_PROCESS : Writes.END_WITH_SOCKET;
        return new SessionPolicy(
                settings.get(Setting.KEEPALIVE),
                settings.get(Setting.RECONNECT_FOR),
                shell.frontend().isInteractive() ? Writes.OUTLIVE_PROCESS : inBatch);
    }

    private final class Events implements SessionEvents {
        @Override
        public void notice(String message) {
            shell.messages().notice(message);
        }

        @Override
        public boolean mayRunAfterLoss(Set<String> namedLostTables) {
            Frontend frontend = shell.frontend();
            if (!frontend.isInteractive()) {
                return false;
            }
            return namedLostTables.isEmpty()
                    || shell.messages()
                            .withoutProgress(
                                    () -> frontend.confirm(
                                            "The temporary table " + String.join(", ", namedLostTables)
                                                    + " was lost, so this would use a permanent table of that name. Run it anyway?"));
        }
    }
}
