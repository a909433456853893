package hivesh.session;

import hivesh.connect.ConnectFailure;
import hivesh.session.SessionException.Kind;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.apache.hive.service.rpc.thrift.TCloseOperationReq;
import org.apache.hive.service.rpc.thrift.TExecuteStatementReq;
import org.apache.hive.service.rpc.thrift.TExecuteStatementResp;

/** Hands one statement to the server, at most once, and gets its operation. */
final class Submitter {
    private static final String ASYNC_COMPILE = "hive.server2.async.exec.async.compile";
    private static final String OVERLAY_REFUSED = "Error applying statement specific settings";

    /** These run inside the call that submits them, and can take any time. */
    private static final Set<String> SLOW_COMMANDS = Set.of("dfs", "add", "compile", "reload");

    private static final Set<String> QUICK_COMMANDS = Set.of("set", "reset", "list");

    private final SessionPolicy policy;
    private boolean compilesInBackground = true;

    Submitter(SessionPolicy policy) {
        this.policy = policy;
    }

    /**
     * Sends the statement.
     *
     * @param verb its first word
     * @throws LinkBroken if the answer was lost, in which case the statement may be running
     * @throws HandleGone if the session is gone, in which case it is not
     */
    Operation submit(ServerSession server, Request request, String verb, Cancellation cancellation)
            throws LinkBroken, HandleGone, SessionException {
        String parted = Dashes.parted(request.sql());
        if (!parted.equals(request.sql())) {
            try {
                send(server, Request.of(Dashes.DEFINITION, Map.of()), Map.of(), server.patience(), cancellation)
                        .close();
            } catch (LinkBroken e) {
                throw new LinkBroken(false, e.reason());
            }
            return submit(server, request.withSql(parted), verb, cancellation);
        }
        if (QUICK_COMMANDS.contains(verb)) {
            return send(server, request, request.overlay(), server.patience(), cancellation);
        }
        if (SLOW_COMMANDS.contains(verb) || !compilesInBackground) {
            return sendWitnessed(server, request, cancellation);
        }
        // With this the handle comes at once, so the compile can be watched, cancelled and re-attached to.
        Map<String, String> overlay = new HashMap<>(request.overlay());
        overlay.putIfAbsent(ASYNC_COMPILE, "true");
        try {
            return send(server, request, overlay, server.patience(), cancellation);
        } catch (SessionException e) {
            // A refused overlay fails before an operation exists, so the statement was not run.
            if (!isOverlayRefusal(e)) {
                throw e;
            }
            compilesInBackground = !request.overlay().isEmpty();
            return sendWitnessed(server, request, cancellation);
        }
    }

    /** Makes one of the metadata calls, which answer when they are done. */
    Operation submit(ServerSession server, MetadataRequest request, Cancellation cancellation)
            throws LinkBroken, HandleGone, SessionException {
        try (Witness witness = witness(server, cancellation)) {
            MetadataRequest.Answer answer = server.once(request.call(server.handle()), witness, cancellation);
            server.check(answer.status());
            return new Operation(server, answer.handle());
        }
    }

    private static boolean isOverlayRefusal(SessionException e) {
        return e.kind() == Kind.FAILED
                && e.getMessage().lines().findFirst().orElse("").endsWith(OVERLAY_REFUSED);
    }

    private Operation sendWitnessed(ServerSession server, Request request, Cancellation cancellation)
            throws LinkBroken, HandleGone, SessionException {
        try (Witness witness = witness(server, cancellation)) {
            return send(server, request, request.overlay(), witness, cancellation);
        } catch (SessionException e) {
            throw isOverlayRefusal(e)
                    ? new SessionException(
                            Kind.FAILED,
                            RefusedSettings.explain(request.overlay().keySet()),
                            e.serverTrace())
                    : e;
        }
    }

    private Witness witness(ServerSession server, Cancellation cancellation)
            throws LinkBroken, HandleGone, SessionException {
        try {
            return Witness.call(server, policy, cancellation);
        } catch (ConnectFailure e) {
            server.confirm(cancellation);
            throw new LinkBroken(false, e);
        }
    }

    private static Operation send(
            ServerSession server,
            Request statement,
            Map<String, String> overlay,
            Patience patience,
            Cancellation cancellation)
            throws LinkBroken, HandleGone, SessionException {
        TExecuteStatementReq request = new TExecuteStatementReq(server.handle(), statement.sql());
        // The server counts in seconds, and 0 would mean no limit.
        request.setQueryTimeout(statement.timeLimit().plusMillis(999).toSeconds());
        request.setRunAsync(true);
        request.setConfOverlay(overlay);
        CompletableFuture<TExecuteStatementResp> late = new CompletableFuture<>();
        TExecuteStatementResp answer;
        try {
            answer = server.once(
                    client -> {
                        TExecuteStatementResp response = client.ExecuteStatement(request);
                        late.complete(response);
                        return response;
                    },
                    patience,
                    cancellation);
        } catch (SessionException e) {
            // Nobody waits for the statement any more, so it is stopped as soon as its handle is known.
            server.send(client -> late.isDone() && late.join().isSetOperationHandle()
                    ? client.CloseOperation(new TCloseOperationReq(late.join().getOperationHandle()))
                    : false);
            throw e;
        }
        server.check(answer.getStatus());
        return new Operation(server, answer.getOperationHandle());
    }
}
