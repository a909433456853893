package hivesh.advice.rule;

import hivesh.advice.Finding;
import hivesh.advice.Input;
import hivesh.advice.Rule;
import hivesh.advice.Severity;
import hivesh.advice.Workload;
import hivesh.sql.syntax.ColumnRef;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Node;
import hivesh.sql.syntax.Relation;
import hivesh.sql.syntax.Select;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A filter that is written where it cannot narrow the scan. */
public final class LateFilter extends Rule {
    public LateFilter() {
        super("late-filter", Group.COST, Severity.HINT);
    }

    @Override
    protected Stream<Finding> checkPlan(Workload work) {
        return work.largeInputs()
                .flatMap(input -> input.relation().stream()
                        .flatMap(relation ->
                                Stream.concat(inOn(work, input, relation), outside(work, input, relation))));
    }

    private Stream<Finding> inOn(Workload work, Input input, Relation relation) {
        List<Node> filters = work.tree().joins().stream()
                .filter(join -> join.preserved().contains(relation))
                .flatMap(join -> join.conditions().stream())
                .filter(condition -> tested(condition)
                        .filter(column -> column.qualifier().equals(relation.alias()))
                        .isPresent())
                .toList();
        List<Node> where = Select.around(relation.node()).map(Select::filters).orElse(List.of());
        // A column that several joins test picks a table for each kind of row, and one that WHERE tests is filtered.
        Map<String, Long> uses = Stream.concat(filters.stream(), where.stream())
                .flatMap(condition ->
                        ColumnRef.allIn(condition).stream().map(ColumnRef::name).distinct())
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        return filters.stream()
                .filter(filter -> uses.getOrDefault(tested(filter).orElseThrow().name(), 0L) == 1)
                .map(filter -> finding(
                                filter.span(),
                                "in an outer join's ON this removes no row of " + input.described()
                                        + "; it only stops rows from matching",
                                "move it to WHERE if the other rows are not wanted")
                        .about(input));
    }

    /** An equality on the first partition column, outside a window or LIMIT that keeps it from the scan. */
    private Stream<Finding> outside(Workload work, Input input, Relation relation) {
        if (!input.readsEveryPartition() || !work.tellsScansApart()) {
            return Stream.empty();
        }
        String column = input.table().partitionColumns().getFirst().name();
        boolean several = input.scan().partitions().stream()
                        .map(partition -> partition.values().get(column))
                        .distinct()
                        .count()
                > 1;
        List<Node> filters = work.partitionFilters(input);
        boolean own = filters.stream().anyMatch(filter -> Select.around(filter).equals(Select.around(relation.node())));
        return filters.stream()
                .filter(filter -> several
                        && !own
                        && filter.is(Kind.EQUAL)
                        && tested(filter)
                                .filter(used -> used.name().equals(column))
                                .isPresent())
                .limit(1)
                .map(filter -> finding(
                                filter.span(),
                                "this filter never reaches the scan, which reads all " + input.partitionsInTable()
                                        + " partitions of " + input.described(),
                                "repeat it inside the subquery, if a window or LIMIT there does not need the other partitions")
                        .about(input));
    }

    /** The column of a condition that compares one column with constants. */
    private static Optional<ColumnRef> tested(Node condition) {
        List<ColumnRef> columns = ColumnRef.allIn(condition);
        return columns.size() == 1 && condition.walk().anyMatch(Node::isLiteral) && !condition.contains(Kind.QUERY)
                ? Optional.of(columns.getFirst())
                : Optional.empty();
    }
}
