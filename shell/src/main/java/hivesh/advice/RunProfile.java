package hivesh.advice;

import hivesh.catalog.Partition;
import hivesh.catalog.Size;
import hivesh.plan.RunSummary;
import hivesh.sql.Statement;
import hivesh.sql.syntax.TableName;
import hivesh.sql.syntax.Target;
import hivesh.sql.syntax.Tree;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The figures of one finished run.
 *
 * @param workload its plan with the partitions, files and bytes of each scan, as they were before the run
 * @param outputs what the tables or partitions that it wrote hold now, by name
 */
public record RunProfile(
        Statement statement,
        Duration elapsed,
        RunSummary summary,
        Optional<Workload> workload,
        Map<String, Size> outputs) {
    /** The live size of each table, or of its partition where the statement names just one, that a statement writes. */
    public static Map<String, Size> outputsOf(Tree tree, Context context) {
        Map<String, Size> sizes = new TreeMap<>();
        List<Target> targets = tree.targets();
        for (TableName name : tree.tablesWritten()) {
            List<Map<String, String>> specs = targets.stream()
                    .filter(target -> target.table().equals(Optional.of(name)))
                    .map(Target::staticPartition)
                    .toList();
            context.table(name)
                    .ifPresent(table -> context.ask(catalog -> {
                                List<Partition> written = catalog.partitions(table).stream()
                                        .filter(partition -> specs.isEmpty()
                                                || specs.stream()
                                                        .anyMatch(spec -> partition
                                                                .values()
                                                                .entrySet()
                                                                .containsAll(spec.entrySet())))
                                        .toList();
                                String label = table.name()
                                        + (table.isPartitioned() && written.size() == 1
                                                ? "/" + written.getFirst()
                                                : "");
                                return catalog.listFiles(table, written, Map.of())
                                        .map(survey -> Map.entry(label, survey.total()));
                            })
                            .ifPresent(size -> sizes.put(size.getKey(), size.getValue())));
        }
        return sizes;
    }
}
