package hivesh.session;

import hivesh.connect.ConnectFailure;
import hivesh.connect.Endpoint;
import hivesh.connect.Target;
import hivesh.result.Column;
import hivesh.session.SessionException.Kind;
import hivesh.session.SessionPolicy.Writes;
import hivesh.sql.Effect;
import hivesh.sql.Variables;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hive.service.rpc.thrift.TGetInfoReq;
import org.apache.hive.service.rpc.thrift.TGetInfoType;
import org.jspecify.annotations.Nullable;

/**
 * The user's session. It is kept alive, re-attached over a new socket when one breaks, and restored when the server has
 * lost it. Statements run one at a time; {@link #close} and the getters of names may be called from any thread.
 */
public final class Session implements Queries, AutoCloseable {
    static final int MAX_ATTEMPTS = 20;
    private static final Duration KEEPALIVE_TICK = Duration.ofMillis(250);

    private final ServerSession.Context context;
    private final SessionStore store;
    private final SessionMemory memory;
    private final Attachment attachment;
    private final Map<String, Optional<String>> settingCache = new ConcurrentHashMap<>();
    private final Set<Session> siblings = ConcurrentHashMap.newKeySet();
    private final Cancellation closed = new Cancellation();
    private volatile @Nullable StatementRun current;
    private volatile int fetchSize;

    private Session(ServerSession.Context context, SessionStore store, ServerSession server) {
        this.context = context;
        this.store = store;
        this.memory = new SessionMemory(server.endpoint());
        this.attachment = new Attachment(context, store, server, memory);
        Daemons.start("keepalive", this::keepAlive);
    }

    /** Connects, after closing what killed processes of this machine left on servers. */
    public static Session open(
            Target target, SessionPolicy policy, SessionStore store, SessionEvents events, Cancellation cancellation)
            throws ConnectFailure, SessionException {
        ServerSession.Context context = new ServerSession.Context(target, policy, events);
        Session session = new Session(context, store, ServerSession.open(context, cancellation));
        new Reaper(store, policy, events).reap(session.attachment.server());
        session.untieNow();
        return session;
    }

    /** Takes up a detached session; if the server has lost it, the first statement restores what it can. */
    public static Session attach(
            SavedSession saved, Target target, SessionPolicy policy, SessionStore store, SessionEvents events)
            throws ConnectFailure, SessionException {
        ServerSession.Context context = new ServerSession.Context(target, policy, events);
        Endpoint endpoint = target.locate().getFirst().at(saved.host(), saved.port());
        ServerSession server =
                ServerSession.adopt(context, endpoint, Handles.session(saved.handle()), Cancellation.NEVER);
        if (!store.take(saved)) {
            server.release();
            throw new ConnectFailure("session " + saved.id() + " was just attached by another process");
        }
        Session session = new Session(context, store, server);
        saved.journal().forEach(session.memory::remember);
        saved.temporaryTables().forEach(session.memory::addTemporaryTable);
        saved.unreplayable().forEach(session.memory::addUnreplayable);
        return session;
    }

    /**
     * A second session on the same target, for work in the background that must never hold this one up.
     * It is closed with this one, and when this one is detached.
     */
    public Session openSibling() throws ConnectFailure, SessionException {
        ServerSession.Context quiet = new ServerSession.Context(
                context.target(),
                new SessionPolicy(context.policy().keepalive(), Duration.ZERO, Writes.OUTLIVE_PROCESS),
                SessionEvents.QUIET);
        Session sibling = new Session(quiet, store, ServerSession.open(quiet, Cancellation.NEVER));
        siblings.removeIf(other -> other.closed.isCancelled());
        siblings.add(sibling);
        if (closed.isCancelled()) {
            sibling.close();
        }
        return sibling;
    }

    /** Runs a statement to its end. The execution must be closed before the next one starts. */
    public Execution execute(Request request, Cancellation cancellation) throws SessionException {
        String sql = request.sql();
        if (!Dashes.parted(sql).equals(sql) && !(Dashes.canBeParted(sql) && substitutes(cancellation))) {
            throw new SessionException(
                    Kind.FAILED, "not run: the server would take the -- in it for a comment, and cut it there");
        }
        StatementRun run = begin(request, cancellation);
        return conclude(run, run.run(), false, cancellation);
    }

    /** Waits for the statement that was running when the session was detached. */
    public Execution resume(SavedSession saved, Request request, Cancellation cancellation) throws SessionException {
        StatementRun run = begin(request, cancellation);
        Optional<Operation> ended =
                run.resume(new Operation(attachment.server(), Handles.operation(saved.operation())));
        if (saved.isRunnable()) {
            return conclude(run, ended.isPresent() ? ended.get() : run.run(), saved.wasReading(), cancellation);
        }
        Operation operation = ended.orElseThrow(
                () -> new SessionException(
                        Kind.INCOMPLETE,
                        "the server has lost the statement, and what was saved of it is for display only; run it again yourself"));
        if (run.effect() == Effect.SESSION) {
            memory.addUnreplayable(SavedSession.SECRET_STATE);
        } else if (run.effect().writes()) {
            rememberWrite(run);
        }
        return read(operation, null, saved.wasReading(), cancellation, null);
    }

    public Execution metadata(MetadataRequest request, Cancellation cancellation) throws SessionException {
        ResultReader.Rerun ask = () -> {
            for (int attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
                try {
                    attachment.restoreIfGone(cancellation);
                    return attachment.submitter().submit(attachment.server(), request, cancellation);
                } catch (LinkBroken | HandleGone _) {
                    // Asking again is safe.
                }
            }
            throw new SessionException(Kind.UNREACHABLE, "the connection keeps breaking");
        };
        return read(ask.run(), ask, false, cancellation, null);
    }

    @Override
    public Rows query(String sql, Map<String, String> overlay) throws SessionException {
        return queries(Cancellation.NEVER).query(sql, overlay);
    }

    /** Small queries that end with a cancellation, such as Ctrl-C or {@link Cancellation#orAfter a time limit}. */
    public Queries queries(Cancellation cancellation) {
        return (sql, overlay) -> {
            try (Execution execution = execute(Request.of(sql, overlay), cancellation)) {
                return execution.rows();
            }
        };
    }

    /** The value of a Hive setting. It is asked for once, and again after a SET or RESET. */
    public Optional<String> setting(String key, Cancellation cancellation) throws SessionException {
        if (!settingCache.containsKey(key)) {
            settingCache.put(key, ServerVariables.valueIn(queries(cancellation).query("set " + key), key));
        }
        return settingCache.getOrDefault(key, Optional.empty());
    }

    /** The execution engine in lower case, such as {@code tez}. */
    public String engine(Cancellation cancellation) throws SessionException {
        return setting("hive.execution.engine", cancellation).orElse("mr").toLowerCase(Locale.ROOT);
    }

    /** The server's version, such as {@code 4.0.1}. */
    public String serverVersion(Cancellation cancellation) throws SessionException {
        ServerSession server = attachment.server();
        try {
            TGetInfoReq ask = new TGetInfoReq(server.handle(), TGetInfoType.CLI_DBMS_VER);
            return server.retrying(client -> client.GetInfo(ask), cancellation)
                    .getInfoValue()
                    .getStringValue();
        } catch (HandleGone _) {
            attachment.restoreIfGone(cancellation);
            return serverVersion(cancellation);
        }
    }

    public String database() {
        return memory.database();
    }

    public Variables variables() {
        return memory.variables();
    }

    /** The text as the server will read it, as far as {@link #unboundIn} has learned the server's own variables. */
    public String expand(String sql) {
        return memory.expand(sql);
    }

    /** The variables in a text that neither side knows. The server is asked for those that have no value here. */
    public Set<String> unboundIn(String sql, Cancellation cancellation) throws SessionException {
        Set<String> unbound = memory.serverVariables().learn(sql, queries(cancellation));
        return unbound.isEmpty() || substitutes(cancellation) ? unbound : Set.of();
    }

    /** The Hive settings that SET has given since the start or the last RESET, in order. */
    public Map<String, String> changedSettings() {
        return memory.changedSettings();
    }

    /** This session's temporary tables, as {@code database.table}. */
    public Set<String> temporaryTables() {
        return memory.temporaryTables();
    }

    public Endpoint endpoint() {
        return attachment.server().endpoint();
    }

    /** Whether the link is up, as far as is known. */
    public boolean isLinked() {
        return attachment.server().isLinked();
    }

    /** Rows per fetch; 0 fits the number to the size of the rows. */
    public void setFetchSize(int rows) {
        fetchSize = rows;
    }

    /** Whether the session would stay on the server if this process left it. */
    public boolean canDetach() {
        return attachment.canOutliveProcess();
    }

    /** Saves the handles, with the statement that was left running if there is one, and lets go of the session. */
    public SavedSession detach(String origin) throws IOException {
        StatementRun run = current;
        Operation operation = run == null ? null : run.operation();
        SavedSession saved = SavedSession.of(endpoint(), attachment.server().handle())
                .detached(
                        origin,
                        operation,
                        run == null || operation == null ? Request.of("", Map.of()) : run.request(),
                        memory);
        store.save(saved);
        closed.cancel();
        attachment.leave();
        siblings.forEach(Session::close);
        return saved;
    }

    /** Ends the session and whatever runs in it. */
    @Override
    public synchronized void close() {
        if (!closed.isCancelled()) {
            closed.cancel();
            attachment.close();
            siblings.forEach(Session::close);
        }
    }

    private boolean substitutes(Cancellation cancellation) throws SessionException {
        return !setting("hive.variable.substitute", cancellation).orElse("").equalsIgnoreCase("false");
    }

    /** Queries in the middle of a statement, which stays the current one. */
    private Queries inPassing(Cancellation cancellation) {
        return (sql, overlay) -> {
            StatementRun interrupted = current;
            try {
                return queries(cancellation).query(sql, overlay);
            } finally {
                current = interrupted;
            }
        };
    }

    private StatementRun begin(Request request, Cancellation cancellation) throws SessionException {
        closed.check();
        StatementRun run =
                new StatementRun(attachment, memory, context, request, cancellation, inPassing(cancellation));
        current = run;
        return run;
    }

    private Execution conclude(StatementRun run, Operation operation, boolean disturbed, Cancellation cancellation)
            throws SessionException {
        if (run.effect() == Effect.READ) {
            return read(
                    operation, run::run, disturbed, cancellation, run.request().detachable() ? cancellation : null);
        }
        if (run.effect() == Effect.SESSION) {
            rememberChange(run);
        } else {
            rememberWrite(run);
        }
        Execution execution = read(operation, null, disturbed, cancellation, null);
        if (execution.columns().isEmpty()) {
            execution.close();
            untieNow();
        }
        // The server counts each row once for every path through the plan, and a lateral view makes two.
        return run.words().contains("lateral") ? execution.withoutCount() : execution;
    }

    private Execution read(
            Operation first,
            ResultReader.@Nullable Rerun rerun,
            boolean disturbed,
            Cancellation cancellation,
            @Nullable Cancellation detachOn)
            throws SessionException {
        Operation operation = first;
        for (int attempt = 1; ; attempt++) {
            try {
                List<Column> columns = operation.hasResult() ? operation.columns(cancellation) : List.of();
                ResultReader reader = new ResultReader(operation, rerun, fetchSize, disturbed, cancellation);
                return new Execution(columns, operation.modifiedRows(), reader, detachOn);
            } catch (HandleGone _) {
                if (rerun == null || attempt == MAX_ATTEMPTS) {
                    throw new SessionException(
                            Kind.INCOMPLETE, "the statement ran, but its result was lost with the session");
                }
                operation = rerun.run();
            } catch (SessionException e) {
                operation.close();
                throw e;
            }
        }
    }

    private void rememberChange(StatementRun run) {
        settingCache.clear();
        if (run.words().matches(0, "reset")) {
            attachment.onReset();
        }
        memory.remember(run.request().sql());
    }

    private void rememberWrite(StatementRun run) {
        memory.rememberState(run.words(), run.effect());
        memory.rememberTables(run.words());
    }

    /** Leaves no idle moment in which a break would end the session. A failure is the next statement's to deal with. */
    private void untieNow() {
        try {
            if (attachment.server().isLinked()) {
                Duration patience = context.policy().patience();
                attachment.untie(Cancellation.NEVER.orAfter(patience.plus(patience)));
            }
        } catch (HandleGone | SessionException _) {
            attachment.onReset();
        }
    }

    private void keepAlive() {
        try {
            while (true) {
                closed.sleep(KEEPALIVE_TICK);
                StatementRun run = current;
                Operation operation = run == null ? null : run.operation();
                ServerSession server = attachment.server();
                server.keepAlive(operation == null ? server.ping() : operation.ping());
            }
        } catch (SessionException _) {
            // The session is closed.
        }
    }
}
