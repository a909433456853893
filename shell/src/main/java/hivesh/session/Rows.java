package hivesh.session;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A small result, as text. A statement without a result has no columns. */
public record Rows(List<String> columns, List<List<@Nullable String>> rows) {
    /** The first column, with NULL as an empty string: the lines of an EXPLAIN, a SHOW or a dfs command. */
    public List<String> lines() {
        return rows.stream()
                .map(row -> Objects.requireNonNullElse(row.getFirst(), ""))
                .toList();
    }
}
