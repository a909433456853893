package hivesh.session;

import hivesh.result.RowBatch;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.apache.hive.service.rpc.thrift.TFetchResultsResp;

/** One pass over a result: fetches ahead on a thread of its own, into a queue that is bounded in bytes. */
final class Prefetcher implements AutoCloseable {
    private static final int QUEUE_BYTES = 14 << 20;

    /** Room for all that a burst is expected to bring, so that a slow reader seldom holds up the link. */
    private static final int ROOM_FOR_A_BURST = 8 << 20;

    private static final Duration PAUSE_FOR_ROWS = Duration.ofMillis(50);
    private static final int BYTES_PER_VALUE = 40;

    /**
     * How to fetch.
     *
     * @param rows rows per fetch, or 0 to fit the number to their size
     */
    record Plan(boolean rewind, int rows, Duration patience) {}

    private sealed interface Item {}

    private record Fetched(RowBatch batch, int bytes) implements Item {}

    private record Failed(Throwable cause) implements Item {}

    private final BlockingQueue<Item> queue = new LinkedBlockingQueue<>();
    private final Semaphore room = new Semaphore(QUEUE_BYTES);
    private final Cancellation stop = new Cancellation();

    private final Operation operation;
    private final FetchSizer sizer;
    private volatile long lastAnswer = System.nanoTime();
    private volatile boolean waitingForRoom;
    private volatile boolean serverIsWaiting;

    Prefetcher(Operation operation, Plan plan) {
        this.operation = operation;
        this.sizer = new FetchSizer(plan.rows(), !operation.server().endpoint().isHttp());
        Daemons.start("fetch", () -> fetchAll(plan));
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
        room.release(2 * QUEUE_BYTES);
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
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new SessionException(SessionException.Kind.CANCELLED, "cancelled");
        }
    }

    private void fetchAll(Plan plan) {
        Patience patience = sinceSent -> !waitingForRoom
                && Math.min(sinceSent.toNanos(), System.nanoTime() - lastAnswer)
                        > plan.patience().toNanos();
        try {
            for (boolean rewind = plan.rewind(); !stop.isCancelled(); rewind = false) {
                room.acquireUninterruptibly(ROOM_FOR_A_BURST);
                room.release(ROOM_FOR_A_BURST);
                if (serverIsWaiting) {
                    stop.sleep(PAUSE_FOR_ROWS);
                }
                stop.check();
                operation.fetch(rewind, sizer.next(), this::receive, patience, stop);
            }
        } catch (Throwable e) {
            // Running out of memory included: the reader must never wait for rows that will not come.
            queue.add(new Failed(e));
        }
    }

    /** Runs on the link's thread. What a burst brings after the end, or after a failure, is passed over. */
    private void receive(TFetchResultsResp answer) {
        try {
            if (!stop.isCancelled()) {
                operation.server().check(answer.getStatus());
                accept(WireFormat.batch(answer.getResults()), answer.isHasMoreRows());
            }
        } catch (HandleGone | SessionException e) {
            queue.add(new Failed(e));
            stop.cancel();
        }
        lastAnswer = System.nanoTime();
        waitingForRoom = false;
    }

    /** Hive never says that there is more, so the end is an empty batch that does not say so. */
    private void accept(RowBatch batch, boolean hasMore) {
        serverIsWaiting = batch.size() == 0 && hasMore;
        if (serverIsWaiting) {
            return;
        }
        long bytes = bytes(batch);
        int held = (int) Math.min(bytes, QUEUE_BYTES);
        sizer.saw(batch.size(), bytes);
        queue.add(new Fetched(batch, held));
        if (batch.size() == 0) {
            stop.cancel();
        }
        waitingForRoom = true;
        room.acquireUninterruptibly(held);
    }

    /** Roughly what a batch takes on the heap. */
    private static long bytes(RowBatch batch) {
        long bytes = 0;
        for (RowBatch.Values column : batch.columns()) {
            List<?> values = column.values();
            bytes += (long) BYTES_PER_VALUE * values.size();
            boolean variableSize = !values.isEmpty()
                    && (values.getFirst() instanceof String || values.getFirst() instanceof ByteBuffer);
            for (int row = 0; variableSize && row < values.size(); row++) {
                bytes += values.get(row) instanceof String text
                        ? text.length()
                        : ((ByteBuffer) values.get(row)).remaining();
            }
        }
        return bytes;
    }
}
