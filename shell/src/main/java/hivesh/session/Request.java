package hivesh.session;

import java.time.Duration;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A statement to run.
 *
 * @param overlay settings that hold for this statement alone
 * @param progress told from another thread how the statement is getting on
 * @param log given the server's log of the statement, line by line
 * @param detachable whether it can be left running; not so for one step of several
 * @param timeLimit after which the server stops it; zero for none
 */
public record Request(
        String sql,
        Map<String, String> overlay,
        @Nullable Consumer<Progress> progress,
        @Nullable Consumer<String> log,
        boolean detachable,
        Duration timeLimit) {
    public static Request of(String sql, Map<String, String> overlay) {
        return new Request(sql, overlay, null, null, false, Duration.ZERO);
    }

    Request withSql(String other) {
        return new Request(other, overlay, progress, log, detachable, timeLimit);
    }
}
