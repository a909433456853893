package hivesh.advice;

import hivesh.catalog.Table;
import hivesh.sql.syntax.Call;
import hivesh.sql.syntax.ColumnRef;
import hivesh.sql.syntax.Join;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Node;
import hivesh.sql.syntax.Relation;
import hivesh.sql.syntax.Select;
import hivesh.sql.syntax.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the conditions that a statement's author wrote to choose a table's partitions. */
public final class PartitionFilters {
    private PartitionFilters() {}

    /** The conditions of the relation's own SELECT, and of those that may read it through a subquery, WITH or view. */
    public static List<Node> of(Tree tree, Table table, Optional<Relation> relation) {
        List<Node> conditions = new ArrayList<>();
        tree.selects().forEach(select -> conditions.addAll(select.filters()));
        for (Join join : tree.joins()) {
            if (relation.filter(join.preserved()::contains).isEmpty()) {
                conditions.addAll(join.conditions());
            }
        }
        return conditions.stream()
                .filter(condition -> restricts(condition, table, relation))
                .toList();
    }

    private static boolean restricts(Node condition, Table table, Optional<Relation> relation) {
        if (condition.is(Kind.AND)) {
            return condition.children().stream().anyMatch(part -> restricts(part, table, relation));
        }
        if (condition.is(Kind.OR)) {
            return condition.children().stream().allMatch(part -> restricts(part, table, relation));
        }
        List<ColumnRef> columns = ColumnRef.allIn(condition).stream()
                .filter(column -> !column.isVariable())
                .toList();
        return columns.stream().map(ColumnRef::qualifier).distinct().count() == 1
                && columns.stream()
                        .allMatch(column -> table.isPartitionColumn(column.name()) && mayBeOf(column, relation))
                && !condition.contains(Kind.QUERY)
                && Call.of(condition, "isnotnull").isEmpty();
    }

    private static boolean mayBeOf(ColumnRef column, Optional<Relation> relation) {
        return relation.isEmpty()
                || Select.around(column.node()).map(Select::relations).orElse(List.of()).stream()
                        .filter(other ->
                                column.qualifier().isEmpty() || other.alias().equals(column.qualifier()))
                        .anyMatch(other -> other.equals(relation.get()) || mayHold(other, relation.get()));
    }

    private static boolean mayHold(Relation outer, Relation inner) {
        return outer.node().is(Kind.SUBQUERY)
                ? inner.node().ancestors().anyMatch(node -> node.equals(outer.node()) || node.is(Kind.WITH))
                : outer.table().isEmpty() && inner.node().ancestors().anyMatch(node -> node.is(Kind.WITH));
    }
}
