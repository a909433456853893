package hivesh.session;

import hivesh.result.RowBatch;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** One pass over a result: fetches ahead on a thread of its own, into a queue that is bounded in bytes. */
final class Prefetcher implements AutoCloseable {
    private static final int FIRST_ROWS = 100;
    private static final int MAX_ROWS = 10_000;
    private static final int BATCH_BYTES = 6 << 20;
    private static final int QUEUE_BYTES = 12 << 20;
    private static final int BYTES_PER_VALUE = 40;

    /**
     * How to fetch.
     *
     * @param rows rows per fetch, or 0 to fit the number to their size
     */
    record Plan(boolean rewind, int rows, Patience patience) {}

    private sealed interface Item {}

    private record Fetched(RowBatch batch, int bytes) implements Item {}

    private record Failed(Throwable cause) implements Item {}

    private final BlockingQueue<Item> queue = new LinkedBlockingQueue<>();
    private final Semaphore room = new Semaphore(QUEUE_BYTES);
    private final Cancellation stop = new Cancellation();

    Prefetcher(Operation operation, Plan plan) {
        Daemons.start("fetch", () -> fetchAll(operation, plan));
    }

    /** The next batch; an empty one is the end. */
    RowBatch take(Cancellation cancellation) throws LinkBroken, HandleGone, SessionException {
        Item item = poll(cancellation);
        // Ahead of the switch, whose first use generates a class.
        if (item instanceof Fetched(RowBatch batch, int bytes)) {
            room.release(bytes);
            return batch;
        }
        switch (((Failed) item).cause()) {
            case LinkBroken broken -> throw broken;
            case HandleGone gone -> throw gone;
            case SessionException failure -> throw failure;
            case Throwable cause ->
                throw new SessionException(SessionException.Kind.INCOMPLETE, "cannot read the result: " + cause);
        }
    }

    @Override
    public void close() {
        stop.cancel();
        room.release(QUEUE_BYTES);
    }

    private Item poll(Cancellation cancellation) throws SessionException {
        try {
            while (true) {
                cancellation.check();
                Item item = queue.poll(Link.POLL_NANOS, TimeUnit.NANOSECONDS);
                if (item != null) {
                    return item;
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new SessionException(SessionException.Kind.CANCELLED, "cancelled");
        }
    }

    private void fetchAll(Operation operation, Plan plan) {
        try {
            int rows = plan.rows() > 0 ? plan.rows() : FIRST_ROWS;
            for (boolean rewind = plan.rewind(); !stop.isCancelled(); rewind = false) {
                RowBatch batch = operation.fetch(rewind, rows, plan.patience(), stop);
                long bytes = bytes(batch);
                int held = (int) Math.min(bytes, QUEUE_BYTES);
                queue.add(new Fetched(batch, held));
                if (batch.size() == 0) {
                    return;
                }
                room.acquireUninterruptibly(held);
                rows = plan.rows() > 0
                        ? rows
                        : (int) Math.max(1, Math.min(MAX_ROWS, (long) BATCH_BYTES * batch.size() / bytes));
            }
        } catch (Throwable e) {
            // Running out of memory included: the reader must never wait for rows that will not come.
            queue.add(new Failed(e));
        }
    }

    /** Roughly what a batch takes on the heap. */
    private static long bytes(RowBatch batch) {
        long bytes = 0;
        for (RowBatch.Values column : batch.columns()) {
            List<?> values = column.values();
            bytes += (long) BYTES_PER_VALUE * values.size();
            boolean variableSize =
                    !values.isEmpty() && (values.get(0) instanceof String || values.get(0) instanceof ByteBuffer);
            for (int row = 0; variableSize && row < values.size(); row++) {
                bytes += values.get(row) instanceof String text
                        ? text.length()
                        : ((ByteBuffer) values.get(row)).remaining();
            }
        }
        return bytes;
    }
}
