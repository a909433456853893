package hivesh.advice.rule;

import hivesh.advice.Finding;
import hivesh.advice.Fix;
import hivesh.advice.Rule;
import hivesh.advice.Severity;
import hivesh.advice.Subject;
import hivesh.sql.syntax.Call;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Node;
import hivesh.sql.syntax.Tree;
import hivesh.template.DistributeByRand;
import hivesh.template.Edit;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** A shuffle whose key changes when a task is retried. */
public final class UnseededRand extends Rule {
    public UnseededRand() {
        super("unseeded-rand", Group.CORRECTNESS, Severity.WARNING);
    }

    @Override
    protected Stream<Finding> checkTree(Tree tree, Subject subject) {
        Map<Node, Boolean> stable = new HashMap<>();
        // Under a LIMIT the shuffle draws a sample, and any rows will do.
        Stream<Finding> distributed = tree.selects().stream()
                .filter(select -> !select.has(Kind.LIMIT))
                .flatMap(select -> select.clause(Kind.DISTRIBUTE_BY).stream()
                        .flatMap(UnseededRand::unseeded)
                        .map(call -> report(
                                call,
                                stable.computeIfAbsent(
                                        select.query(),
                                        query -> DistributeByRand.hasStableOrder(query, subject.context())))));
        Stream<Finding> joined = tree.joins().stream()
                .flatMap(join -> join.conditions().stream())
                .filter(condition -> condition.is(Kind.EQUAL))
                .flatMap(UnseededRand::unseeded)
                .map(call -> report(call, false));
        return Stream.concat(distributed, joined);
    }

    private Finding report(Call rand, boolean seedIsEnough) {
        String seeded = "rand(" + DistributeByRand.defaultSeed() + ")";
        Finding finding = finding(
                rand.node().span(),
                "a retried task sends its rows to other reducers, which loses some and repeats others",
                seedIsEnough
                        ? "give it a seed, as in " + seeded
                        : "use a column with many values, or its hash; a seed is not enough where the order of rows can change");
        return seedIsEnough
                ? finding.withFix(Fix.Safety.UNSAFE, Edit.replace(rand.node().span(), seeded))
                : finding;
    }

    private static Stream<Call> unseeded(Node expression) {
        return Call.allIn(expression).stream()
                .filter(call -> call.name().equals("rand") && call.arguments().isEmpty());
    }
}
