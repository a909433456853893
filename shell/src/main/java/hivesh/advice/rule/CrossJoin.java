package hivesh.advice.rule;

import hivesh.advice.Finding;
import hivesh.advice.Input;
import hivesh.advice.Rule;
import hivesh.advice.Severity;
import hivesh.advice.Workload;
import hivesh.plan.Operator;
import hivesh.sql.syntax.ColumnRef;
import hivesh.sql.syntax.Join;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Node;
import hivesh.sql.syntax.Relation;
import hivesh.sql.syntax.Select;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A join without keys, which pairs every row with every row. */
public final class CrossJoin extends Rule {
    public CrossJoin() {
        super("cross-join", Group.COST, Severity.WARNING);
    }

    @Override
    protected Stream<Finding> checkPlan(Workload work) {
        // Hive makes such joins of its own for NOT IN, EXISTS and scalar subqueries.
        Optional<Join> written =
                work.tree().joins().stream().filter(join -> !hasKey(join)).findFirst();
        if (written.isEmpty()) {
            return Stream.empty();
        }
        return work.plan().operators().stream()
                .filter(join -> join.isCrossJoin()
                        && join.inputs().size() > 1
                        && work.isLarge(Workload.bytes(work.ungroupedInto(join))))
                .filter(join -> join.inputs().stream()
                                .filter(side -> !isSingleRow(side, work))
                                .count()
                        > 1)
                .map(join -> {
                    List<Input> sides = work.before(join);
                    String names = sides.stream().map(Input::described).sorted().collect(Collectors.joining(" and "));
                    return finding(
                                    written.get().right().stream()
                                            .findFirst()
                                            .map(Relation::nameSpan)
                                            .orElse(written.get().node().span()),
                                    "a join with no key pairs every row with every other, from " + names,
                                    "give the join an equality between its sides")
                            .about(sides, join);
                });
    }

    private static boolean hasKey(Join join) {
        Set<String> right = join.right().stream().map(Relation::alias).collect(Collectors.toSet());
        List<Node> where = Select.around(join.node()).map(Select::filters).orElse(List.of());
        return Stream.concat(join.conditions().stream(), where.stream())
                .filter(condition -> condition.is(Kind.EQUAL))
                .filter(equal -> equal.children().stream()
                        .noneMatch(side -> ColumnRef.allIn(side).isEmpty()))
                .anyMatch(equal -> ColumnRef.allIn(equal).stream()
                                .anyMatch(column -> column.qualifier().isEmpty() || right.contains(column.qualifier()))
                        && ColumnRef.allIn(equal).stream().anyMatch(column -> !right.contains(column.qualifier())));
    }

    private static boolean isSingleRow(Operator step, Workload work) {
        if ((step.is(Operator.Type.GROUP_BY) && step.text("keys").isEmpty())
                || (step.is(Operator.Type.LIMIT) && step.text("Number of rows").equals("1"))) {
            return true;
        }
        if (step.inputs().isEmpty()) {
            return step.text("alias").equals("_dummy_table")
                    || work.before(step).stream()
                            .anyMatch(input ->
                                    "1".equals(input.table().parameters().get("numRows")));
        }
        // Lateral views and unions are among the other operators, and they add rows.
        return !step.is(Operator.Type.OTHER)
                && (step.isJoin() || step.inputs().size() == 1)
                && step.inputs().stream().allMatch(input -> isSingleRow(input, work));
    }
}
