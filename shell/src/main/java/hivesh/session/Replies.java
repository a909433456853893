package hivesh.session;

import hivesh.session.SessionException.Kind;
import java.util.List;
import java.util.Objects;
import org.apache.hive.service.rpc.thrift.TStatus;
import org.apache.hive.service.rpc.thrift.TStatusCode;
import org.jspecify.annotations.Nullable;

/** Reads the status that comes with each of the server's answers. */
final class Replies {
    private Replies() {}

    static boolean isSuccess(TStatus status) {
        return status.getStatusCode() == TStatusCode.SUCCESS_STATUS
                || status.getStatusCode() == TStatusCode.SUCCESS_WITH_INFO_STATUS;
    }

    static boolean isSessionGone(TStatus status) {
        return startsWith(status, "Invalid SessionHandle");
    }

    static void check(TStatus status) throws HandleGone, SessionException {
        if (isSessionGone(status) || startsWith(status, "Invalid OperationHandle")) {
            throw new HandleGone();
        }
        if (!isSuccess(status)) {
            throw failure(status.getErrorMessage(), status.getInfoMessages());
        }
    }

    static SessionException failure(@Nullable String message, @Nullable List<String> trace) {
        String whole = Objects.requireNonNullElse(message, "the server reported an error without a message");
        return new SessionException(
                Kind.FAILED,
                ServerMessage.cause(whole),
                trace == null ? whole : whole + "\n" + String.join("\n", trace));
    }

    // Only at the start: a failed statement's message can quote the user's text, and such a statement was run.
    private static boolean startsWith(TStatus status, String prefix) {
        return !isSuccess(status)
                && status.isSetErrorMessage()
                && status.getErrorMessage().startsWith(prefix);
    }
}
