package hivesh.load;

import hivesh.session.Cancellation;
import hivesh.session.Queries;
import hivesh.session.Rows;
import hivesh.session.Session;
import hivesh.session.SessionException;
import hivesh.session.SessionException.Kind;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The user's session, for the steps of one load, all of which the same Ctrl-C ends. */
public record Server(Session session, Cancellation cancellation) implements Queries {
    private static final String ENGINE = "hive.execution.engine";

    /** Puts one statement on MapReduce. */
    public static final Map<String, String> ON_MR = Map.of(ENGINE, "mr");

    private static final Duration TIDYING = Duration.ofSeconds(15);

    @Override
    public Rows query(String sql, Map<String, String> overlay) throws SessionException {
        return session.queries(cancellation).query(sql, overlay);
    }

    /** Whether a statement with these settings of its own runs on Tez. */
    public boolean isOnTez(Map<String, String> overlay) throws SessionException {
        return overlay.getOrDefault(ENGINE, session.engine(cancellation)).equalsIgnoreCase("tez");
    }

    /** Asks with a statement that does nothing, so that no write has to be tried twice. */
    public boolean allowsMr() throws SessionException {
        return attempt("explain select 1", ON_MR).isPresent();
    }

    /** Empty if it is not set, or the server will not tell. */
    Optional<String> setting(String key) throws SessionException {
        try {
            return session.setting(key, cancellation);
        } catch (SessionException e) {
            return absentIfFailed(e);
        }
    }

    /** Empty if the server reported an error. */
    Optional<Rows> attempt(String sql, Map<String, String> overlay) throws SessionException {
        try {
            return Optional.of(query(sql, overlay));
        } catch (SessionException e) {
            return absentIfFailed(e);
        }
    }

    /** The output of a {@code dfs} command; empty if it failed or is not allowed. */
    Optional<List<String>> dfs(String arguments) throws SessionException {
        return attempt("dfs " + arguments, Map.of()).map(Rows::lines);
    }

    /** For clean-up, which must also run after a Ctrl-C. */
    Server forTidying() {
        return new Server(session, Cancellation.NEVER.orAfter(TIDYING));
    }

    /** A path as one word of a {@code dfs} command. Hive 2.3 knows no quotes there, so odd characters become wildcards. */
    static String word(String pattern) {
        return pattern.replaceAll("[\\s'\"`;$]", "?");
    }

    private static <T> Optional<T> absentIfFailed(SessionException e) throws SessionException {
        if (e.kind() != Kind.FAILED) {
            throw e;
        }
        return Optional.empty();
    }
}
