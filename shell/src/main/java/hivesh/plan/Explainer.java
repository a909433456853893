package hivesh.plan;

import hivesh.catalog.Partition;
import hivesh.session.Queries;
import hivesh.session.Rows;
import hivesh.session.SessionException;
import hivesh.sql.syntax.TableName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** Gets a statement's plan. Each EXPLAIN takes the server's compile lock, so it sends one wherever one is enough. */
public final class Explainer {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Queries queries;
    private final Map<String, String> overlay;
    private final Map<String, TableName> aliases;

    /** {@code aliases} gives the table behind each alias that the statement uses for one table only. */
    public Explainer(Queries queries, Map<String, String> overlay, Map<String, TableName> aliases) {
        this.queries = queries;
        this.overlay = overlay;
        this.aliases = aliases;
    }

    /** One EXPLAIN that has each scan's own partitions, at a few kilobytes a partition. */
    public Plan extended(String sql) throws SessionException {
        try {
            return new PlanReader(explain("formatted extended", sql), new ScanSources(aliases, Map.of())).read();
        } catch (SessionException e) {
            // From 3.1 on, the server cannot print an extended fetch from a partitioned table as JSON.
            if (e.kind() == SessionException.Kind.FAILED && e.getMessage().contains("ExplainTask")) {
                return plain(sql);
            }
            throw e;
        }
    }

    /** Two small EXPLAINs, which tell partitions by table rather than by scan. */
    public Plan plain(String sql) throws SessionException {
        JsonNode plan = explain("formatted", sql);
        return new PlanReader(plan, new ScanSources(aliases, partitionsRead(sql))).read();
    }

    /** The partitions that a statement reads, of each partitioned table. */
    public Map<TableName, List<Partition>> partitionsRead(String sql) throws SessionException {
        Map<TableName, List<Partition>> partitions = new HashMap<>();
        for (String name : explain("dependency", sql).findValuesAsString("partitionName")) {
            String[] parts = name.split("@", 3);
            partitions
                    .computeIfAbsent(new TableName(parts[0], parts[1]), table -> new ArrayList<>())
                    .add(new Partition(parts[2]));
        }
        partitions.values().forEach(list -> list.sort(Comparator.comparing(Partition::name)));
        return partitions;
    }

    private JsonNode explain(String options, String sql) throws SessionException {
        Rows answer = queries.query("explain " + options + " " + sql, overlay);
        try {
            return JSON.readTree(String.join("\n", answer.lines()));
        } catch (JacksonException _) {
            throw new SessionException(SessionException.Kind.FAILED, "the server's plan is not JSON");
        }
    }
}
