package hivesh.advice.rule;

import hivesh.advice.Finding;
import hivesh.advice.Rule;
import hivesh.advice.Severity;
import hivesh.advice.Workload;
import hivesh.plan.Operator;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Node;
import hivesh.sql.syntax.Tree;
import java.util.Optional;
import java.util.stream.Stream;

/** ORDER BY without LIMIT over a large input. */
public final class GlobalSort extends Rule {
    public GlobalSort() {
        super("global-sort", Group.COST, Severity.WARNING);
    }

    @Override
    protected Stream<Finding> checkPlan(Workload work) {
        // SORT BY has the same plan, so beside one only the outermost ORDER BY is certain to be the sort.
        Tree tree = work.tree();
        Optional<Node> clause = (tree.has(Kind.SORT_BY) ? tree.outermost() : tree.selects())
                .stream()
                        .filter(select -> !select.has(Kind.LIMIT) && !select.aggregates())
                        .flatMap(select -> select.clause(Kind.ORDER_BY).stream())
                        .reduce((inner, outer) -> outer);
        return clause.stream()
                .flatMap(orderBy -> work.plan().operators(Operator.Type.SHUFFLE).stream()
                        .filter(shuffle -> !shuffle.text("key expressions").isEmpty()
                                && shuffle.text("Map-reduce partition columns").isEmpty()
                                && shuffle.text("TopN Hash Memory Usage").isEmpty())
                        .filter(shuffle -> work.isLarge(Workload.bytes(work.wholeInto(shuffle))))
                        .map(shuffle -> finding(
                                        orderBy.span(),
                                        "one reducer sorts every row of "
                                                + Workload.largest(work.before(shuffle))
                                                        .described(),
                                        "add a LIMIT, or use DISTRIBUTE BY with SORT BY if order within each file is enough")
                                .about(work.before(shuffle), shuffle)));
    }
}
