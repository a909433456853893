package hivesh.advice.rule;

import hivesh.advice.Finding;
import hivesh.advice.Fix;
import hivesh.advice.Input;
import hivesh.advice.Rule;
import hivesh.advice.Severity;
import hivesh.advice.Workload;
import hivesh.plan.Operator;
import hivesh.sql.syntax.Call;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Select;
import hivesh.template.CountDistinct;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A DISTINCT aggregate whose values all go to one reducer. */
public final class SingleReducerDistinct extends Rule {
    public SingleReducerDistinct() {
        super("single-reducer-distinct", Group.COST, Severity.WARNING);
    }

    @Override
    protected Stream<Finding> checkPlan(Workload work) {
        Optional<Call> written = work.tree().selects().stream()
                .filter(select -> !select.has(Kind.GROUP_BY))
                .flatMap(select -> Call.allIn(select.list()).stream())
                .filter(call -> call.isDistinct() && call.isAggregate())
                .findFirst();
        return written.stream()
                .flatMap(call -> work.plan().operators(Operator.Type.GROUP_BY).stream()
                        .filter(group -> group.text("aggregations").contains("DISTINCT"))
                        .flatMap(group -> group.inputs().stream())
                        .filter(shuffle -> shuffle.is(Operator.Type.SHUFFLE)
                                && shuffle.text("Map-reduce partition columns").isEmpty())
                        .map(shuffle -> shuffle.parent()
                                .filter(step -> step.is(Operator.Type.GROUP_BY))
                                .flatMap(Operator::parent)
                                .orElse(shuffle))
                        .filter(rows -> work.isLarge(Workload.bytes(work.ungroupedInto(rows))))
                        .map(rows -> report(call, work.ungroupedInto(rows), rows)));
    }

    private Finding report(Call call, List<Input> inputs, Operator rows) {
        Select select = Select.around(call.node()).orElseThrow();
        // A sum of partial sums can round differently, or have a wider type.
        boolean exact = Call.allIn(select.list()).stream()
                .noneMatch(other -> other.name().equals("sum"));
        return finding(
                        call.node().span(),
                        "one reducer gets every distinct value from "
                                + Workload.largest(inputs).described(),
                        "group first and then count, as the count-distinct template does")
                .about(inputs, rows)
                .withFix(
                        exact ? Fix.Safety.SAFE : Fix.Safety.UNSAFE,
                        () -> CountDistinct.rewrite(select).edits());
    }
}
