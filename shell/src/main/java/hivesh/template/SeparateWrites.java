package hivesh.template;

import hivesh.catalog.Table;
import hivesh.sql.syntax.TableName;
import hivesh.sql.syntax.Target;
import hivesh.sql.syntax.Tree;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Proves that the order of several INSERTs does not matter, or declines. */
final class SeparateWrites {
    private SeparateWrites() {}

    /** None of the statements may read what one of them writes. */
    static void requireNoReadBack(List<Tree> statements, Facts facts) throws Declined {
        Map<String, List<TableName>> written = statements.stream()
                .flatMap(tree -> tree.tablesWritten().stream())
                .distinct()
                .collect(Collectors.groupingBy(name -> name.table().contains("${") ? "" : name.table()));
        List<TableName> read = statements.stream()
                .flatMap(tree -> tree.tablesRead().stream())
                .map(relation -> relation.table().orElseThrow())
                .distinct()
                .toList();
        for (TableName name : read) {
            Collection<String> keys = name.table().contains("${") ? written.keySet() : List.of(name.table(), "");
            Optional<TableName> same = keys.stream()
                    .flatMap(key -> written.getOrDefault(key, List.of()).stream())
                    .filter(target -> Unknowns.mayBeSame(name, target))
                    .findFirst();
            if (same.isPresent()) {
                throw new Declined(
                        same.get().equals(name)
                                ? "the statements both write and read " + name + ", so their order matters"
                                : "the statements write " + same.get() + " and read " + name
                                        + ", which could be one table");
            }
            Declined.when(
                    facts.table(name).filter(Table::isView).isPresent(),
                    name + " is a view, which may read a table that the statements write");
        }
    }

    /** No two targets may share a partition or a directory. */
    static void requireApart(List<Target> targets, String database) throws Declined {
        Map<TableName, List<Target>> byTable = new LinkedHashMap<>();
        List<String> directories = new ArrayList<>();
        for (Target target : targets) {
            target.table()
                    .ifPresentOrElse(
                            name -> byTable.computeIfAbsent(name.in(database), _ -> new ArrayList<>())
                                    .add(target),
                            () -> directories.add(
                                    target.directory().orElseThrow().replaceFirst("/*$", "/")));
        }
        directories.sort(Comparator.naturalOrder());
        for (int i = 1; i < directories.size(); i++) {
            Declined.when(
                    directories.get(i).startsWith(directories.get(i - 1)),
                    "two OVERWRITEs share the directory " + directories.get(i - 1));
        }
        for (Map.Entry<TableName, List<Target>> table : byTable.entrySet()) {
            if (table.getValue().size() > 1) {
                requireOwnPartitions(table.getKey(), table.getValue());
            }
        }
    }

    private static void requireOwnPartitions(TableName table, List<Target> targets) throws Declined {
        Declined.when(
                targets.stream().map(Target::overwrites).distinct().count() > 1,
                "Hive cannot both overwrite and append to " + table + " in one statement");
        Set<String> fixed = new TreeSet<>(targets.getFirst().staticPartition().keySet());
        targets.forEach(target -> fixed.retainAll(target.staticPartition().keySet()));
        // Hive itself refuses two equal static partitions, but lets dynamic ones collide.
        if (targets.stream().anyMatch(target -> !target.dynamicColumns().isEmpty())) {
            fixed.removeIf(column -> targets.stream()
                    .anyMatch(target ->
                            target.staticPartition().getOrDefault(column, "").contains("${")));
        }
        Set<List<String>> seen = new HashSet<>();
        for (Target target : targets) {
            Map<String, String> values = target.staticPartition();
            // In a column of numbers, 07 is 7.
            List<String> partition = fixed.stream()
                    .map(column -> StringUtils.stripStart(values.get(column), "0"))
                    .toList();
            Declined.when(
                    !seen.add(partition),
                    target.overwrites()
                            ? "two OVERWRITEs share a target"
                            : "a multi-insert cannot write one partition of " + table
                                    + " twice; merge those INSERTs on their own");
        }
    }
}
