package hivesh.catalog.health;

import hivesh.catalog.Field;
import hivesh.catalog.Partition;
import hivesh.catalog.Table;
import hivesh.sql.Quoting;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/**
 * Statements that bring the metastore and the disk in line. None can delete or rewrite a file, even if the diagnosis is
 * wrong, or they are run days later, or only the first few are.
 */
public final class Repairs {
    static final int PARTITIONS_PER_STATEMENT = 100;

    private static final int PARTITIONS_NAMED = 10;

    /** Hive purges only while the property is "true", and this value tells the next doctor to set it back. */
    private static final String SUSPENDED = "suspended by hivesh doctor";

    /** What {@code dfs} takes literally on every Hive version. */
    private static final Pattern PLAIN_LOCATION = Pattern.compile("[\\w+.-]+:(//[\\w.:@-]*)?/[\\p{L}\\p{N}_./=%@+-]+");

    private Repairs() {}

    /**
     * For partitions without a directory. Dropping a managed table's partition always deletes its directory, so there
     * the directory is made again instead. Those whose clause could mean another partition get no repair.
     *
     * @param gone their locations
     * @param all every partition of the table
     */
    public static List<Repair> missing(Table table, Map<Partition, String> gone, List<Partition> all) {
        List<Partition> repairable = repairable(table, gone, all);
        if (repairable.isEmpty()) {
            return List.of();
        }
        if (table.isExternal()) {
            return List.of(new Repair.Drop(table, repairable));
        }
        return List.of(new Repair.Harmless(repairable.stream()
                .flatMap(partition ->
                        Stream.of("dfs -mkdir -p " + gone.get(partition), analyze(table, partition.clause())))
                .toList()));
    }

    static List<Partition> repairable(Table table, Map<Partition, String> gone, List<Partition> all) {
        Set<Partition> ambiguous = PartitionValues.ambiguous(table, all);
        return gone.entrySet().stream()
                .filter(each -> table.isPartitioned()
                        && !ambiguous.contains(each.getKey())
                        && (table.isExternal()
                                || PLAIN_LOCATION.matcher(each.getValue()).matches()))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** For an external table. One that purges stops doing so for the length of the DROP. */
    static List<String> drop(Table table, List<Partition> partitions) {
        List<String> statements = new ArrayList<>(dropAlone(table, partitions));
        if (purges(table)) {
            statements.addFirst(suspendPurge(table));
            statements.addLast(resumePurge(table));
        }
        return statements;
    }

    static List<String> dropAlone(Table table, List<Partition> partitions) {
        return inBatches(table, "drop if exists", ",", partitions.stream().map(Partition::clause));
    }

    /** Or did, before a repair that has not ended. */
    static boolean purges(Table table) {
        return Boolean.parseBoolean(table.parameters().get(Table.PURGE)) || isPurgeSuspended(table);
    }

    static boolean isPurgeSuspended(Table table) {
        return SUSPENDED.equals(table.parameters().get(Table.PURGE));
    }

    static String suspendPurge(Table table) {
        return setPurge(table, SUSPENDED);
    }

    static String resumePurge(Table table) {
        return setPurge(
                table, isPurgeSuspended(table) ? "TRUE" : table.parameters().getOrDefault(Table.PURGE, "FALSE"));
    }

    /** Names each directory, which Hive would look for elsewhere if it spelled the value another way. */
    static List<String> add(Table table, Map<Partition, String> locations) {
        return inBatches(
                table,
                "add if not exists",
                "",
                locations.entrySet().stream()
                        .map(each -> each.getKey().clause() + " location " + Quoting.literal(each.getValue())));
    }

    static String analyze(Table table) {
        return analyze(table, table.isPartitioned() ? " partition " + Field.list(table.partitionColumns()) : "");
    }

    /** The first few partitions by name, and how many more there are. */
    public static String some(List<Partition> partitions) {
        String named =
                partitions.stream().limit(PARTITIONS_NAMED).map(Partition::name).collect(Collectors.joining(", "));
        return partitions.size() > PARTITIONS_NAMED
                ? named + " and " + (partitions.size() - PARTITIONS_NAMED) + " more"
                : named;
    }

    private static String analyze(Table table, String clause) {
        return "analyze table " + table.name().sql() + clause + " compute statistics";
    }

    private static String setPurge(Table table, String value) {
        return "alter table " + table.name().sql() + " set tblproperties (" + Quoting.literal(Table.PURGE) + "="
                + Quoting.literal(value) + ")";
    }

    private static List<String> inBatches(Table table, String action, String separator, Stream<String> clauses) {
        return clauses.gather(Gatherers.windowFixed(PARTITIONS_PER_STATEMENT))
                .map(batch -> "alter table " + table.name().sql() + " " + action + String.join(separator, batch))
                .toList();
    }
}
