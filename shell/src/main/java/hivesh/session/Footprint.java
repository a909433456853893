package hivesh.session;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Asks the server what a statement would read and write, which sees through views and runs nothing. */
final class Footprint {
    private Footprint() {}

    /** True only if the server says that it writes tables alone, and reads none of them. */
    static boolean readsNothingThatItWrites(String sql, Map<String, String> overlay, Queries server)
            throws SessionException {
        try {
            List<String> answer = server.query("explain formatted authorization " + sql, overlay)
                    .lines();
            JsonNode footprint = JsonMapper.shared().readTree(String.join("\n", answer));
            Set<String> written = tables(footprint.path("OUTPUTS"));
            return footprint.path("INPUTS").isArray()
                    && !written.isEmpty()
                    // A directory could be any table's.
                    && written.stream().allMatch(name -> name.matches("[^/]+@[^/]+"))
                    && tables(footprint.path("INPUTS")).stream().noneMatch(written::contains);
        } catch (JacksonException _) {
            return false;
        } catch (SessionException e) {
            if (e.kind() != SessionException.Kind.FAILED) {
                throw e;
            }
            return false;
        }
    }

    /** Of names such as {@code db@table} and {@code db@table@dt=1}. */
    private static Set<String> tables(JsonNode entities) {
        Set<String> tables = new HashSet<>();
        for (JsonNode entity : entities) {
            tables.add(entity.asString("").replaceFirst("(?s)^([^@/]+@[^@/]+)@.*", "$1"));
        }
        return tables;
    }
}
