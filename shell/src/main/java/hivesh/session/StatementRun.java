package hivesh.session;

import hivesh.session.SessionException.Kind;
import hivesh.session.SessionPolicy.Writes;
import hivesh.sql.Effect;
import hivesh.sql.Words;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.hive.service.rpc.thrift.TOperationState;
import org.jspecify.annotations.Nullable;

/**
 * Takes one statement to its end through whatever breaks: a read is sent until it succeeds, and a write again
 * only if the first attempt is proven dead and a second can do no harm.
 */
final class StatementRun {
    private static final int MAX_WRITE_ATTEMPTS = 5;

    /** The server may have seen a write, and no longer tells what became of it. */
    private static final class Lost extends Exception {
        private static final long serialVersionUID = 1L;

        private final String reason;

        Lost(String reason) {
            super(reason);
            this.reason = reason;
        }
    }

    private final Attachment attachment;
    private final SessionMemory memory;
    private final ServerSession.Context context;
    private final Request request;
    private final Cancellation cancellation;
    private final String expanded;
    private final Words words;
    private final Effect effect;
    private final Queries queries;
    private volatile @Nullable Operation operation;
    private boolean endsWithSocket;

    StatementRun(
            Attachment attachment,
            SessionMemory memory,
            ServerSession.Context context,
            Request request,
            Cancellation cancellation,
            Queries queries) {
        this.queries = queries;
        this.attachment = attachment;
        this.memory = memory;
        this.context = context;
        this.request = request;
        this.cancellation = cancellation;
        this.expanded = memory.expand(request.sql());
        this.words = Words.of(expanded);
        this.effect = Effect.of(words.tokens());
    }

    Request request() {
        return request;
    }

    Words words() {
        return words;
    }

    Effect effect() {
        return effect;
    }

    /** The operation that is running or being read, if any. */
    @Nullable
    Operation operation() {
        Operation current = operation;
        return current == null || current.isClosed() ? null : current;
    }

    /** Sends the statement and waits for it to succeed. */
    Operation run() throws SessionException {
        SessionException firstLoss = null;
        for (int attempt = 1; ; attempt++) {
            try {
                return send();
            } catch (Lost lost) {
                firstLoss = unknown(lost.reason);
                if (attempt == MAX_WRITE_ATTEMPTS || !isSafeToRepeat()) {
                    throw firstLoss;
                }
                context.events().notice("The first attempt is proven dead, so the statement runs again.");
            } catch (SessionException e) {
                // Whatever stopped this attempt, the earlier one may have taken effect.
                throw firstLoss == null || e.kind() == Kind.OUTCOME_UNKNOWN
                        ? e
                        : new SessionException(
                                Kind.OUTCOME_UNKNOWN,
                                "outcome unknown: the first attempt was lost, and may have taken effect; check "
                                        + target() + ". The second ended with: " + e.getMessage());
            }
        }
    }

    private Operation send() throws Lost, SessionException {
        for (int attempt = 1; attempt <= Session.MAX_ATTEMPTS; attempt++) {
            try {
                prepare();
                // A SET that names itself must not be applied on top of one that went unanswered.
                Request sent =
                        attempt > 1 && effect == Effect.SESSION ? Request.of(expanded, request.overlay()) : request;
                return follow(submit(sent));
            } catch (LinkBroken | HandleGone _) {
                // Neither reaches here for a write that the server may have seen.
            }
        }
        throw new SessionException(Kind.UNREACHABLE, "the connection keeps breaking");
    }

    /** Waits for an operation that an earlier process started; empty if it is gone, and wrote nothing. */
    Optional<Operation> resume(Operation started) throws SessionException {
        try {
            return Optional.of(follow(started));
        } catch (HandleGone _) {
            return Optional.empty();
        } catch (Lost lost) {
            throw unknown(lost.reason);
        }
    }

    /** Ends the session of a lost write, if that loses nothing, to prove the write dead. */
    private boolean isSafeToRepeat() {
        boolean repeatable = effect == Effect.OVERWRITE || effect == Effect.IDEMPOTENT;
        try {
            return repeatable
                    && context.policy().writes() != Writes.OUTLIVE_PROCESS
                    && memory.isReplayable()
                    && attachment.server().endForCertain(endsWithSocket, cancellation)
                    && (effect == Effect.IDEMPOTENT
                            || Footprint.readsNothingThatItWrites(request.sql(), request.overlay(), queries));
        } catch (SessionException _) {
            return false;
        }
    }

    private void prepare() throws HandleGone, SessionException {
        cancellation.check();
        if (attachment.restoreIfGone(cancellation)) {
            throw new SessionException(Kind.STATE_LOST, "not run: the session could not be restored whole");
        }
        if (attachment.lostState()) {
            requireConsent();
        }
        if (effect.writes()) {
            // Finds a link that died while idle now, when that is harmless, and not with the write on it.
            attachment.server().retrying(attachment.server().ping(), cancellation);
        }
        if (effect.writes()
                && context.policy().writes() != Writes.OUTLIVE_PROCESS
                && !memory.writesOnlyATemporaryTable(words)) {
            endsWithSocket = attachment.bindToProcess(cancellation);
        } else {
            attachment.untie(cancellation);
        }
    }

    private void requireConsent() throws SessionException {
        Set<String> named = memory.lostTablesIn(words);
        if (!context.events().mayRunAfterLoss(named)) {
            throw new SessionException(
                    Kind.STATE_LOST,
                    "not run: temporary tables or settings were lost with the session, and a permanent table of the same"
                            + " name could be used in their place");
        }
        memory.forgetLost(named);
    }

    private Operation submit(Request sent) throws Lost, LinkBroken, HandleGone, SessionException {
        if (!effect.writes()) {
            return attachment.submitter().submit(attachment.server(), sent, words.at(0), cancellation);
        }
        try {
            return attachment.submitter().submit(attachment.server(), sent, words.at(0), cancellation.whenRepeated());
        } catch (LinkBroken e) {
            if (e.sent()) {
                throw new Lost("the connection broke as the statement was sent");
            }
            throw e;
        } catch (SessionException e) {
            throw e.kind() == Kind.CANCELLED ? unknown("the server had not answered yet") : e;
        }
    }

    private Operation follow(Operation started) throws Lost, HandleGone, SessionException {
        operation = started;
        try {
            started.await(request, cancellation);
            return started;
        } catch (HandleGone e) {
            started.close();
            if (effect.writes()) {
                throw new Lost("the session ended while the statement ran");
            }
            throw e;
        } catch (SessionException e) {
            return onEarlyEnd(started, e);
        }
    }

    private Operation onEarlyEnd(Operation started, SessionException e) throws SessionException {
        if (e.kind() == Kind.DETACHED) {
            throw e;
        }
        SessionException outcome = e;
        if (e.kind() == Kind.CANCELLED) {
            // On a dead link only a write is worth the wait.
            Optional<TOperationState> end = started.cancel(
                    effect.writes() && started.server().isLinked()
                            ? cancellation.whenRepeated()
                            : cancellation
                                    .whenRepeated()
                                    .orAfter(Duration.ofSeconds(started.server().isLinked() ? 5 : 1)));
            if (effect != Effect.READ && end.equals(Optional.of(TOperationState.FINISHED_STATE))) {
                context.events().notice("The statement had already finished.");
                return started;
            }
            if (effect.writes() && end.isEmpty()) {
                outcome = unknown("the server did not confirm the cancellation");
            }
        } else if (e.kind() == Kind.UNREACHABLE && effect.writes()) {
            outcome = unknown(e.getMessage());
        }
        started.close();
        throw outcome;
    }

    private SessionException unknown(String reason) {
        memory.rememberState(words, effect);
        return new SessionException(
                Kind.OUTCOME_UNKNOWN,
                "outcome unknown: " + reason + ". It was not sent again, and may have taken effect or still be running;"
                        + " check " + target() + " before you repeat it");
    }

    private String target() {
        int keyword = IntStream.range(0, words.size())
                .filter(i -> words.at(i).matches("into|table|update") || words.matches(i, "delete"))
                .findFirst()
                .orElse(words.size());
        int name = words.skip(words.skip(keyword + 1, "table"), "from");
        return words.tableAt(words.skip(words.skip(name, "if", "not", "exists"), "if", "exists"), memory.database())
                .orElse("what it writes to");
    }
}
