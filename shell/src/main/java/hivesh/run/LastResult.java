package hivesh.run;

import hivesh.result.RowBatch;
import hivesh.session.Session;
import hivesh.session.SessionException;
import hivesh.sql.Effect;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Remembers the last result: its rows where the prompt showed all of a small one, and otherwise its query. */
public final class LastResult implements StatementHook {
    private static final long MAX_KEPT_BYTES = 16 << 20;
    private static final int BYTES_PER_VALUE = 48;

    /** Something to do with a result. */
    public interface Use {
        ResultView.Shown accept(RowSource rows) throws IOException, SessionException, Failure;
    }

    private @Nullable Kept kept;
    private @Nullable Job query;
    private @Nullable Session querySession;

    /** The same rows, which are kept as they are read. */
    public RowSource keeping(RowSource source) {
        Kept rows = new Kept(source);
        kept = rows;
        return new RowSource(source.columns(), rows::next);
    }

    @Override
    public void around(Job job, Shell shell, Next next) throws Failure, SessionException {
        Kept before = kept;
        query = null;
        try {
            next.run(job);
        } catch (Failure | SessionException | RuntimeException e) {
            // Or !export would save an older result as if it were this statement's.
            forgetRows();
            throw e;
        }
        Session session = shell.connection().current().orElse(null);
        if (session != null && job.effect(session) == Effect.READ) {
            query = job;
            querySession = session;
            kept = kept == before ? null : kept;
        }
    }

    /** For rows that must not be saved as the whole result. */
    public void forgetRows() {
        kept = null;
    }

    /** Hands over the whole of the last result. A query is run again only if no other statement has come since. */
    public void replay(Shell shell, Use use) throws Failure, SessionException {
        Kept rows = kept;
        Job again = query;
        if (rows != null && rows.isWhole()) {
            try {
                long count = use.accept(new RowSource(rows.source.columns(), () -> null).after(rows.batches))
                        .rows();
                shell.messages().info(StatementRunner.rows(count));
            } catch (IOException e) {
                throw Failure.ofOutput(e);
            }
        } else if (again != null && shell.session() == querySession) {
            shell.messages().info("The whole result was not kept, so its query runs again.");
            shell.run(again.withView((execution, _) -> use.accept(RowSource.of(execution))));
        } else {
            throw new Failure("there is no whole result to use; run a query first");
        }
    }

    /** The batches read so far, until they grow too large. */
    private static final class Kept {
        private final RowSource source;
        private final List<RowBatch> batches = new ArrayList<>();
        private long bytes;
        private boolean ended;

        Kept(RowSource source) {
            this.source = source;
        }

        boolean isWhole() {
            return ended && bytes <= MAX_KEPT_BYTES;
        }

        @Nullable
        RowBatch next() throws SessionException {
            RowBatch batch = source.batches().next();
            ended = batch == null;
            if (batch != null && bytes <= MAX_KEPT_BYTES) {
                batches.add(batch);
                batch.columns().forEach(column -> column.values().forEach(value -> bytes += size(value)));
                if (bytes > MAX_KEPT_BYTES) {
                    batches.clear();
                }
            }
            return batch;
        }

        private static int size(@Nullable Object value) {
            return BYTES_PER_VALUE
                    + (value instanceof String text
                            ? text.length()
                            : value instanceof ByteBuffer binary ? binary.remaining() : 0);
        }
    }
}
