package hivesh.repl;

import hivesh.catalog.Catalog;
import hivesh.connect.ConnectFailure;
import hivesh.run.Connection;
import hivesh.run.Shell;
import hivesh.session.Cancellation;
import hivesh.session.Queries;
import hivesh.session.Rows;
import hivesh.session.Session;
import hivesh.session.SessionException;
import hivesh.sql.Lexer;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Names for completion. They come through a second session on a thread of its own, so they never hold up the first. */
final class Metadata {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    /** A question for the catalog. */
    interface Question<T> {
        T ask(Catalog catalog, Queries queries) throws SessionException;
    }

    private final Shell shell;
    private final ExecutorService background = Executors.newSingleThreadExecutor(work -> {
        Thread thread = new Thread(work, "hivesh-completion");
        thread.setDaemon(true);
        return thread;
    });
    private @Nullable Channel channel;

    Metadata(Shell shell) {
        this.shell = shell;
    }

    /** Done at once if the answer is cached. */
    <T> CompletableFuture<T> ask(Question<T> question) {
        Optional<Session> session = shell.connection().current();
        if (session.isEmpty()) {
            return CompletableFuture.failedFuture(Connection.noneGiven());
        }
        if (channel == null || channel.session != session.get()) {
            channel = new Channel(session.get());
        }
        Channel current = channel;
        try {
            return CompletableFuture.completedFuture(question.ask(current.catalog.cachedOnly(), current::cached));
        } catch (SessionException _) {
            return CompletableFuture.supplyAsync(() -> current.fetch(question), background);
        }
    }

    void noteStatement(String sql) {
        if (channel != null) {
            channel.catalog.noteStatement(sql);
            if (Lexer.significant(sql, 3).stream().anyMatch(token -> token.is("function"))) {
                channel.answers.clear();
            }
        }
    }

    void forget() {
        if (channel != null) {
            channel.catalog.invalidateAll();
            channel.answers.clear();
        }
    }

    /** The second session of one connection, and what it has told. */
    private static final class Channel implements Queries {
        private final Session session;
        private final Catalog catalog = new Catalog(this);
        private final Map<String, Rows> answers = new ConcurrentHashMap<>();
        private final AtomicReference<@Nullable Session> sibling = new AtomicReference<>();

        Channel(Session session) {
            this.session = session;
        }

        <T> T fetch(Question<T> question) {
            try {
                return question.ask(catalog, this::remembered);
            } catch (SessionException e) {
                if (e.kind() != SessionException.Kind.FAILED) {
                    close();
                }
                throw new CompletionException(e);
            }
        }

        @Override
        public Rows query(String sql, Map<String, String> overlay) throws SessionException {
            Session open = sibling.get();
            if (open == null) {
                try {
                    open = session.openSibling();
                } catch (ConnectFailure e) {
                    throw new CompletionException(e);
                }
                sibling.set(open);
            }
            return open.queries(new Cancellation().orAfter(PATIENCE)).query(sql, overlay);
        }

        Rows cached(String sql, Map<String, String> unused) throws SessionException {
            Rows rows = answers.get(sql);
            if (rows == null) {
                throw new SessionException(SessionException.Kind.CANCELLED, "not cached");
            }
            return rows;
        }

        private Rows remembered(String sql, Map<String, String> overlay) throws SessionException {
            Rows rows = answers.containsKey(sql) ? cached(sql, overlay) : query(sql, overlay);
            answers.put(sql, rows);
            return rows;
        }

        void close() {
            Session open = sibling.getAndSet(null);
            if (open != null) {
                open.close();
            }
        }
    }
}
