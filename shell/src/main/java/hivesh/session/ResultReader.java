package hivesh.session;

import hivesh.result.RowBatch;
import hivesh.session.SessionException.Kind;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Reads a result to its end through broken links, with no row lost or repeated.
 *
 * <p>A batch whose answer was lost is gone, so reading starts over and skips the rows already handed out, which must
 * have the same digest. Rewinding the operation spares running the query again, but the abandoned fetch may still take
 * rows out of the new pass without any error. So a rewound result is first read whole, and is complete only when two
 * passes agree.
 */
final class ResultReader implements AutoCloseable {
    private static final int MAX_ATTEMPTS = 12;
    private static final int MAX_FAILED_REWINDS = 3;
    private static final Duration CHEAP_TO_RUN_AGAIN = Duration.ofSeconds(5);

    /** Runs the statement again; only a read has one. */
    interface Rerun {
        Operation run() throws SessionException;
    }

    private final RowDigest delivered = new RowDigest();
    private final @Nullable Rerun rerun;
    private final int fetchSize;
    private final Cancellation cancellation;
    private Operation operation;
    private @Nullable Prefetcher pass;
    private @Nullable RowDigest otherPass;
    private @Nullable RowBatch pending;
    private boolean disturbed;
    private boolean operationGone;
    private int attempts;
    private int failedRewinds;
    private int silences;

    /** @param disturbed whether an earlier reader may have taken rows */
    ResultReader(
            Operation operation, @Nullable Rerun rerun, int fetchSize, boolean disturbed, Cancellation cancellation) {
        this.operation = operation;
        this.rerun = rerun;
        this.fetchSize = fetchSize;
        this.disturbed = disturbed;
        this.cancellation = cancellation;
    }

    /** The next rows, or null after the last. */
    @Nullable
    RowBatch next() throws SessionException {
        while (true) {
            try {
                RowBatch batch = read();
                if (batch.size() > 0) {
                    delivered.add(batch);
                    attempts = 0;
                    silences = 0;
                    return batch;
                }
                if (otherPass == null || otherPass.matches(delivered)) {
                    operation.closeAtEnd(cancellation);
                    return null;
                }
                failedRewinds++;
            } catch (LinkBroken e) {
                silences += e.bySilence() ? 1 : 0;
            } catch (HandleGone _) {
                operationGone = true;
            } catch (SessionException e) {
                onFailure(e);
            }
            endPass();
            disturbed = true;
            if (++attempts > MAX_ATTEMPTS) {
                throw incomplete("the connection keeps breaking");
            }
        }
    }

    @Override
    public void close() {
        endPass();
    }

    void closeOperation() {
        operation.close();
    }

    private void onFailure(SessionException e) throws SessionException {
        if (e.kind() == Kind.UNREACHABLE || e.kind() == Kind.STATE_LOST) {
            throw incomplete(e.getMessage());
        }
        // Two fetches at once can fail the server in ways that say nothing about the query.
        if (e.kind() != Kind.FAILED || !disturbed || operationGone) {
            throw e;
        }
        failedRewinds++;
    }

    private RowBatch read() throws LinkBroken, HandleGone, SessionException {
        Prefetcher current = pass == null ? startPass() : pass;
        RowBatch rest = pending;
        pending = null;
        return rest != null ? rest : current.take(cancellation);
    }

    private Prefetcher startPass() throws LinkBroken, HandleGone, SessionException {
        while (disturbed && !shouldRunAgain()) {
            otherPass = readWhole();
            Prefetcher rewound = open(true);
            if (skipDelivered(rewound)) {
                return rewound;
            }
            failedRewinds++;
        }
        if (disturbed) {
            runAgain();
        }
        Prefetcher fresh = open(false);
        if (!skipDelivered(fresh)) {
            throw incomplete("the connection broke, and a second run of the query gave other rows or another order");
        }
        return fresh;
    }

    private boolean shouldRunAgain() {
        boolean cheap = delivered.rows() == 0
                && !operation.runTime().isZero()
                && operation.runTime().compareTo(CHEAP_TO_RUN_AGAIN) < 0;
        return operationGone || failedRewinds >= MAX_FAILED_REWINDS || (rerun != null && cheap);
    }

    private void runAgain() throws SessionException {
        if (rerun == null) {
            throw incomplete("the server no longer has it whole, and the statement is not safe to run again");
        }
        operation.close();
        operationGone = true;
        operation = rerun.run();
        operationGone = false;
        disturbed = false;
        failedRewinds = 0;
        otherPass = null;
    }

    private RowDigest readWhole() throws LinkBroken, HandleGone, SessionException {
        RowDigest whole = new RowDigest();
        Prefetcher counting = open(true);
        for (RowBatch batch = counting.take(cancellation); batch.size() > 0; batch = counting.take(cancellation)) {
            whole.add(batch);
        }
        return whole;
    }

    /** Reads past the rows that were handed out, and says whether they came again the same. */
    private boolean skipDelivered(Prefetcher from) throws LinkBroken, HandleGone, SessionException {
        RowDigest skipped = new RowDigest();
        while (skipped.rows() < delivered.rows()) {
            RowBatch batch = from.take(cancellation);
            if (batch.size() == 0) {
                return false;
            }
            int known = (int) Math.min(batch.size(), delivered.rows() - skipped.rows());
            skipped.add(batch.slice(0, known));
            pending = known < batch.size() ? batch.slice(known, batch.size()) : null;
        }
        return skipped.matches(delivered);
    }

    private Prefetcher open(boolean rewind) {
        endPass();
        // A fetch may be silent because it is scanning, so each silence at the same row earns a longer wait.
        Duration patience =
                Duration.ofMillis(operation.server().answerTime().toMillis() << (2 * Math.min(silences, 6)));
        pass = new Prefetcher(operation, new Prefetcher.Plan(rewind, fetchSize, patience));
        return pass;
    }

    private void endPass() {
        if (pass != null) {
            pass.close();
        }
        pass = null;
        pending = null;
    }

    private SessionException incomplete(String reason) {
        return new SessionException(
                Kind.INCOMPLETE, "the result is incomplete after " + delivered.rows() + " rows: " + reason);
    }
}
