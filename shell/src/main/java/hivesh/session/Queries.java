package hivesh.session;

import java.util.Map;

/** Runs the small statements that hivesh sends for its own use, such as EXPLAIN and SHOW, and holds the whole result. */
public interface Queries {
    /** Runs a statement with settings that hold for it alone. */
    Rows query(String sql, Map<String, String> overlay) throws SessionException;

    default Rows query(String sql) throws SessionException {
        return query(sql, Map.of());
    }
}
