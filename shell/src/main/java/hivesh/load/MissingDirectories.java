package hivesh.load;

import hivesh.catalog.Catalog;
import hivesh.catalog.Partition;
import hivesh.catalog.Survey;
import hivesh.catalog.Table;
import hivesh.catalog.health.Repairs;
import hivesh.plan.Explainer;
import hivesh.session.SessionException;
import hivesh.sql.syntax.TableName;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The partitions that a statement reads and that have no directory. Tez fails on them, where MapReduce reads no rows.
 * Where the files cannot be listed, perhaps only those that the error names are found.
 *
 * @param repairs statements that cannot delete a file; some partitions may have none
 */
public record MissingDirectories(Map<TableName, List<Partition>> partitions, List<String> repairs) {
    private static final Pattern COMPLAINT = Pattern.compile("Input path does not exist: (.+)", Pattern.UNIX_LINES);

    /** Whether a statement failed for want of an input directory. */
    public static boolean caused(SessionException failure) {
        return failure.kind() == SessionException.Kind.FAILED && !paths(failure).isEmpty();
    }

    /** Empty if the directory was something else, such as a job's own. */
    public static Optional<MissingDirectories> find(String sql, SessionException failure, Server server)
            throws SessionException {
        Catalog catalog = new Catalog(server);
        Map<TableName, List<Partition>> missing = new TreeMap<>();
        List<String> repairs = new ArrayList<>();
        for (Map.Entry<TableName, List<Partition>> read :
                partitionsRead(sql, server).entrySet()) {
            Optional<Table> table = catalog.table(read.getKey());
            Map<Partition, String> gone =
                    table.isEmpty() ? Map.of() : gone(table.get(), read.getValue(), paths(failure), catalog);
            if (!gone.isEmpty()) {
                missing.put(read.getKey(), List.copyOf(gone.keySet()));
                Repairs.missing(table.get(), gone, catalog.partitions(table.get()))
                        .forEach(repair -> repairs.addAll(repair.statements()));
            }
        }
        return missing.isEmpty() ? Optional.empty() : Optional.of(new MissingDirectories(missing, repairs));
    }

    private static Map<Partition, String> gone(Table table, List<Partition> read, Set<String> named, Catalog catalog)
            throws SessionException {
        Optional<Survey> survey = catalog.measure(table, read, Map.of());
        Map<Partition, String> gone =
                new LinkedHashMap<>(survey.map(Survey::gone).orElse(Map.of()));
        if (survey.filter(Survey::listed).isEmpty()) {
            for (Partition partition : read) {
                String location = table.location() + "/" + partition.name();
                if (named.contains(location)) {
                    gone.put(partition, location);
                }
            }
        }
        return gone;
    }

    private static Map<TableName, List<Partition>> partitionsRead(String sql, Server server) throws SessionException {
        try {
            return new Explainer(server, Map.of(), Map.of()).partitionsRead(sql);
        } catch (SessionException _) {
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
