package hivesh.session;

import hivesh.connect.ConnectFailure;
import hivesh.connect.PipelinedClient;
import hivesh.result.Column;
import hivesh.result.RowBatch;
import hivesh.session.SessionException.Kind;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.hive.service.rpc.thrift.TCancelOperationReq;
import org.apache.hive.service.rpc.thrift.TCloseOperationReq;
import org.apache.hive.service.rpc.thrift.TCloseOperationResp;
import org.apache.hive.service.rpc.thrift.TFetchOrientation;
import org.apache.hive.service.rpc.thrift.TFetchResultsReq;
import org.apache.hive.service.rpc.thrift.TFetchResultsResp;
import org.apache.hive.service.rpc.thrift.TGetOperationStatusReq;
import org.apache.hive.service.rpc.thrift.TGetOperationStatusResp;
import org.apache.hive.service.rpc.thrift.TGetResultSetMetadataReq;
import org.apache.hive.service.rpc.thrift.TGetResultSetMetadataResp;
import org.apache.hive.service.rpc.thrift.TOperationHandle;
import org.apache.hive.service.rpc.thrift.TOperationState;

/** One statement on the server, from the moment that its handle is known. */
final class Operation {
    private static final Duration CANCELLING = Duration.ofSeconds(30);
    private static final Duration TIDYING = Duration.ofSeconds(2);
    private static final int SHUTDOWN_SECONDS = 10;
    private static final short LOG = 1;
    private static final int LOG_LINES_PER_FETCH = 1000;

    private final ServerSession server;
    private final TOperationHandle handle;
    private final long started = System.nanoTime();
    private volatile boolean hasResult;
    private volatile boolean finished;
    private volatile boolean closed;
    private Duration runTime = Duration.ZERO;
    private long modifiedRows = -1;

    Operation(ServerSession server, TOperationHandle handle) {
        this.server = server;
        this.handle = handle;
        this.hasResult = handle.isHasResultSet();
    }

    ServerSession server() {
        return server;
    }

    TOperationHandle handle() {
        return handle;
    }

    boolean hasResult() {
        return hasResult;
    }

    boolean isFinished() {
        return finished;
    }

    boolean isClosed() {
        return closed;
    }

    Duration runTime() {
        return runTime;
    }

    /** The rows written, or -1 where the server does not count them. */
    long modifiedRows() {
        return modifiedRows;
    }

    /** Waits until the statement has succeeded; throws if it ended otherwise. */
    void await(Request request, Cancellation cancellation) throws HandleGone, SessionException {
        try (ProgressWatch watch = new ProgressWatch(this, request)) {
            while (true) {
                TGetOperationStatusResp status = status(cancellation);
                boolean ended = !isRunning(status);
                if (watch.wantsLog(ended)) {
                    readLog(watch::onLogLine, cancellation);
                }
                if (ended) {
                    conclude(status, cancellation);
                    return;
                }
                cancellation.check();
                if (request.detachable()) {
                    cancellation.checkDetach();
                }
                watch.start(status.getOperationStarted());
            }
        }
    }

    /** Cancels it over a spare link, since the main one is held by a poll, and says how it ended. */
    Optional<TOperationState> cancel(Cancellation impatience) {
        try {
            TGetOperationStatusResp status = server.dialer()
                    .onSpare(
                            client -> {
                                client.CancelOperation(new TCancelOperationReq(handle));
                                return client.GetOperationStatus(new TGetOperationStatusReq(handle));
                            },
                            server.patience(),
                            impatience.orAfter(CANCELLING));
            if (status.getOperationState() == TOperationState.FINISHED_STATE) {
                finish(status);
            }
            return Optional.ofNullable(status.getOperationState());
        } catch (ConnectFailure | SessionException _) {
            return Optional.empty();
        }
    }

    List<Column> columns(Cancellation cancellation) throws HandleGone, SessionException {
        TGetResultSetMetadataResp answer = server.retrying(describe(), cancellation);
        server.check(answer.getStatus());
        return WireFormat.columns(answer.getSchema());
    }

    /**
     * Hands over the server's answers to fetches of the next rows, or with {@code rewind} of the first. A batch whose
     * answer is lost is gone from the server too.
     */
    void fetch(
            boolean rewind,
            FetchSizer.Burst burst,
            PipelinedClient.Receiver receiver,
            Patience patience,
            Cancellation cancellation)
            throws LinkBroken, HandleGone, SessionException {
        TFetchOrientation orientation = rewind ? TFetchOrientation.FETCH_FIRST : TFetchOrientation.FETCH_NEXT;
        TFetchResultsReq request = new TFetchResultsReq(handle, orientation, burst.rows());
        server.once(
                client -> {
                    if (!rewind && client instanceof PipelinedClient pipeline) {
                        pipeline.fetch(request, burst.fetches(), receiver);
                    } else {
                        receiver.accept(client.FetchResults(request));
                    }
                    return true;
                },
                patience,
                cancellation);
    }

    /** An unread result expires despite session pings; asking for its columns renews both. */
    Call<?> ping() {
        return finished && hasResult && !closed ? describe() : server.ping();
    }

    /**
     * Closes a result that seemed to end. A fetch that overlaps the closing of its session can look like the end of the
     * rows, so this throws if the session or the operation went first.
     */
    void closeAtEnd(Cancellation cancellation) throws HandleGone, SessionException {
        try {
            server.check(server.once(closing(), server.patience(), cancellation).getStatus());
        } catch (LinkBroken _) {
            server.confirm(cancellation);
            server.send(closing());
        }
        closed = true;
    }

    /** Frees the operation if that is quick; otherwise the server frees it with the session. */
    void close() {
        if (closed) {
            return;
        }
        closed = true;
        if (server.isLinked()) {
            try {
                server.once(closing(), server.patience(), Cancellation.NEVER.orAfter(TIDYING));
            } catch (LinkBroken | HandleGone | SessionException _) {
                server.send(closing());
            }
        }
    }

    private Call<TCloseOperationResp> closing() {
        return client -> client.CloseOperation(new TCloseOperationReq(handle));
    }

    private Call<TGetResultSetMetadataResp> describe() {
        return client -> client.GetResultSetMetadata(new TGetResultSetMetadataReq(handle));
    }

    private TGetOperationStatusResp status(Cancellation cancellation) throws HandleGone, SessionException {
        for (int attempt = 1; ; attempt++) {
            TGetOperationStatusResp status = server.retrying(
                    client -> client.GetOperationStatus(new TGetOperationStatusReq(handle)), cancellation);
            try {
                server.check(status.getStatus());
                return status;
            } catch (SessionException e) {
                // It is the question that failed, as it does while a session is being closed, not the statement.
                server.confirm(cancellation);
                if (attempt == 3) {
                    throw new SessionException(Kind.UNREACHABLE, "the server gives no status: " + e.getMessage());
                }
                cancellation.sleep(Duration.ofMillis(200));
            }
        }
    }

    private static boolean isRunning(TGetOperationStatusResp status) {
        return switch (status.getOperationState()) {
            case INITIALIZED_STATE, PENDING_STATE, RUNNING_STATE -> true;
            default -> false;
        };
    }

    private void conclude(TGetOperationStatusResp status, Cancellation cancellation)
            throws HandleGone, SessionException {
        if (status.getOperationState() == TOperationState.FINISHED_STATE) {
            finish(status);
            return;
        }
        // A statement that dies with its session reports an error too, whatever it had written by then.
        server.confirm(cancellation);
        switch (status.getOperationState()) {
            // The server sets the state a moment before the message.
            case ERROR_STATE ->
                throw Replies.failure((status.isSetSqlState() ? status : status(cancellation)).getErrorMessage(), null);
            case CANCELED_STATE -> {
                awaitShutdown(cancellation);
                throw new SessionException(Kind.FAILED, "the statement was cancelled on the server");
            }
            case TIMEDOUT_STATE ->
                throw new SessionException(
                        Kind.FAILED, "the statement ran past its time limit (--timeout, or the server's)");
            default -> throw new HandleGone();
        }
    }

    /** A server that is stopping cancels statements before it drops their sessions. Returns if this one stays. */
    private void awaitShutdown(Cancellation cancellation) throws HandleGone, SessionException {
        for (int second = 0; second < SHUTDOWN_SECONDS; second++) {
            cancellation.sleep(Duration.ofSeconds(1));
            server.confirm(cancellation);
        }
    }

    private void finish(TGetOperationStatusResp status) {
        // After a background compile, only the status knows.
        hasResult = status.isSetHasResultSet() ? status.isHasResultSet() : hasResult;
        modifiedRows = status.isSetNumModifiedRows() ? status.getNumModifiedRows() : -1;
        // The server's clock also knows the time before this process attached.
        runTime = status.getOperationCompleted() > status.getOperationStarted()
                ? Duration.ofMillis(status.getOperationCompleted() - status.getOperationStarted())
                : Duration.ofNanos(System.nanoTime() - started);
        finished = true;
    }

    private void readLog(Consumer<String> lines, Cancellation cancellation) throws HandleGone, SessionException {
        TFetchResultsReq request = new TFetchResultsReq(handle, TFetchOrientation.FETCH_NEXT, LOG_LINES_PER_FETCH);
        request.setFetchType(LOG);
        RowBatch batch;
        do {
            TFetchResultsResp answer = server.retrying(client -> client.FetchResults(request), cancellation);
            if (!Replies.isSuccess(answer.getStatus())) {
                // Servers may keep no operation logs.
                return;
            }
            batch = WireFormat.batch(answer.getResults());
            for (int row = 0; row < batch.size(); row++) {
                lines.accept(String.valueOf(batch.value(row, 0)));
            }
        } while (batch.size() == LOG_LINES_PER_FETCH);
    }
}
