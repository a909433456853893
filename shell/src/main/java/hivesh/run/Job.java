package hivesh.run;

import hivesh.session.Session;
import hivesh.sql.Effect;
import hivesh.sql.Lexer;
import hivesh.sql.Statement;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A user's statement on its way to the server.
 *
 * @param statement what the user wrote, and where
 * @param sql what is sent
 * @param overlay Hive settings for this statement alone
 * @param view where the result goes, if not to the frontend's own view
 * @param log given the server's log, line by line
 * @param detachable false when a hook has work to do after the statement
 */
public record Job(
        Statement statement,
        String sql,
        Map<String, String> overlay,
        @Nullable ResultView view,
        @Nullable Consumer<String> log,
        boolean detachable) {
    public static Job of(Statement statement) {
        return new Job(statement, statement.sql(), Map.of(), null, null, true);
    }

    public Job withSql(String other) {
        return new Job(statement, other, overlay, view, log, detachable);
    }

    public Job withSettings(Map<String, String> settings) {
        Map<String, String> merged = new LinkedHashMap<>(overlay);
        merged.putAll(settings);
        return new Job(statement, sql, merged, view, log, detachable);
    }

    public Job withView(ResultView other) {
        return new Job(statement, sql, overlay, other, log, detachable);
    }

    public Job withLog(Consumer<String> lines) {
        return new Job(statement, sql, overlay, view, log == null ? lines : log.andThen(lines), detachable);
    }

    public Job undetachable() {
        return new Job(statement, sql, overlay, view, log, false);
    }

    /** What it would do in this session, whose variables can change that. */
    public Effect effect(Session session) {
        return Effect.of(Lexer.significant(session.expand(sql)));
    }
}
