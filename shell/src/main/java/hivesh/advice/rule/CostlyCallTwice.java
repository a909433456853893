package hivesh.advice.rule;

import hivesh.advice.Finding;
import hivesh.advice.Input;
import hivesh.advice.Rule;
import hivesh.advice.Severity;
import hivesh.advice.Workload;
import hivesh.plan.Operator;
import hivesh.sql.syntax.Call;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/** A costly function that runs in the filter, and again for the rows that pass. */
public final class CostlyCallTwice extends Rule {
    public CostlyCallTwice() {
        super("costly-call-twice", Group.COST, Severity.HINT);
    }

    @Override
    protected Stream<Finding> checkPlan(Workload work) {
        Map<String, Call> costly = new LinkedHashMap<>();
        work.tree().calls().stream()
                .filter(call -> CostlyCalls.isRegexOrUsers(call) || CostlyCalls.parsesDocuments(call))
                .forEach(call -> costly.putIfAbsent(call.name(), call));
        return work.plan().operators(Operator.Type.FILTER).stream()
                .filter(filter -> work.isLarge(Workload.bytes(work.ungroupedInto(filter))))
                .flatMap(filter -> costly.values().stream()
                        .filter(call -> isRepeated(call, filter, work))
                        .map(call -> {
                            Input input = Workload.largest(work.ungroupedInto(filter));
                            return finding(
                                            call.node().span(),
                                            call.name() + " runs on each row of " + input.described()
                                                    + " to filter it, and again on each row that passes",
                                            "filter on the function's input if you can; a subquery does not help")
                                    .about(input);
                        }));
    }

    private static boolean isRepeated(Call call, Operator filter, Workload work) {
        String predicate = filter.text("predicate");
        // Hive adds an IS NOT NULL of its own for each key of an inner join.
        return CostlyCalls.uses(call.name(), predicate).stream()
                .filter(use -> work.tree().joins().isEmpty()
                        || predicate.replace(use + " is not null", "").contains(use))
                .anyMatch(use -> filter.children().stream()
                        .anyMatch(next -> next.text("expressions").contains(use)));
    }
}
