package hivesh.load;

import hivesh.catalog.Catalog;
import hivesh.catalog.Partition;
import hivesh.catalog.Survey;
import hivesh.catalog.Table;
import hivesh.plan.Explainer;
import hivesh.session.SessionException;
import hivesh.sql.syntax.TableName;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The partitions that a statement reads and that have no directory. Tez fails on them, where MapReduce reads no rows.
 * Where {@code dfs} is refused, only those that the error names are found.
 */
public record MissingDirectories(Map<TableName, List<Partition>> partitions) {
    private static final Pattern COMPLAINT = Pattern.compile("Input path does not exist: (.+)");

    /** Whether a statement failed for want of an input directory. */
    public static boolean caused(SessionException failure) {
        return failure.kind() == SessionException.Kind.FAILED && !paths(failure).isEmpty();
    }

    /** Empty if the directory was something else, such as a job's own. */
    public static Optional<MissingDirectories> find(String sql, SessionException failure, Server server)
            throws SessionException {
        Catalog catalog = new Catalog(server);
        Map<TableName, List<Partition>> missing = new TreeMap<>();
        for (Map.Entry<TableName, List<Partition>> read :
                partitionsRead(sql, server).entrySet()) {
            Optional<Table> table = catalog.table(read.getKey());
            Optional<Survey> survey =
                    table.isEmpty() ? Optional.empty() : catalog.measure(table.get(), read.getValue(), Map.of());
            Set<String> named = paths(failure);
            List<Partition> gone = survey.filter(Survey::listed)
                    .map(Survey::missing)
                    .orElseGet(() -> read.getValue().stream()
                            .filter(partition -> table.isPresent()
                                    && named.contains(table.get().location() + "/" + partition.name()))
                            .toList());
            if (!gone.isEmpty()) {
                missing.put(read.getKey(), gone);
            }
        }
        return missing.isEmpty() ? Optional.empty() : Optional.of(new MissingDirectories(missing));
    }

    private static Map<TableName, List<Partition>> partitionsRead(String sql, Server server) throws SessionException {
        try {
            return new Explainer(server, Map.of(), Map.of()).partitionsRead(sql);
        } catch (SessionException e) {
            server.cancellation().check();
            return Map.of();
        }
    }

    private static Set<String> paths(SessionException failure) {
        return COMPLAINT
                .matcher(failure.getMessage() + "\n" + failure.serverTrace())
                .results()
                .map(found -> found.group(1).strip())
                .collect(Collectors.toSet());
    }
}
