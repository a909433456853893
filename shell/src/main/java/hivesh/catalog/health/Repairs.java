package hivesh.catalog.health;

import hivesh.catalog.Field;
import hivesh.catalog.Partition;
import hivesh.catalog.Table;
import hivesh.sql.Quoting;
import hivesh.sql.syntax.TableName;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Statements that bring the metastore in line with the disk. None of them deletes or rewrites a file. */
public final class Repairs {
    private static final int PARTITIONS_PER_STATEMENT = 100;
    private static final int PARTITIONS_NAMED = 10;

    private Repairs() {}

    /** Forgets partitions whose directories are gone. */
    public static List<String> drop(TableName table, List<Partition> missing) {
        return inBatches(
                "alter table " + table.sql() + " drop if exists",
                ",",
                missing.stream().map(Partition::clause).toList());
    }

    /** Names each directory, which Hive would look for elsewhere if it spelled the value another way. */
    static List<String> add(Table table, List<Partition> unregistered) {
        return inBatches(
                "alter table " + table.name().sql() + " add if not exists",
                "",
                unregistered.stream()
                        .map(partition -> partition.clause() + " location "
                                + Quoting.literal(table.location() + "/" + partition.name()))
                        .toList());
    }

    static String analyze(Table table) {
        String columns = table.isPartitioned() ? " partition " + Field.list(table.partitionColumns()) : "";
        return "analyze table " + table.name().sql() + columns + " compute statistics";
    }

    /** The first few partitions by name, and how many more there are. */
    public static String some(List<Partition> partitions) {
        String named =
                partitions.stream().limit(PARTITIONS_NAMED).map(Partition::name).collect(Collectors.joining(", "));
        return partitions.size() > PARTITIONS_NAMED
                ? named + " and " + (partitions.size() - PARTITIONS_NAMED) + " more"
                : named;
    }

    private static List<String> inBatches(String head, String separator, List<String> clauses) {
        List<String> statements = new ArrayList<>();
        for (int from = 0; from < clauses.size(); from += PARTITIONS_PER_STATEMENT) {
            statements.add(head
                    + String.join(
                            separator,
                            clauses.subList(from, Math.min(clauses.size(), from + PARTITIONS_PER_STATEMENT))));
        }
        return statements;
    }
}
