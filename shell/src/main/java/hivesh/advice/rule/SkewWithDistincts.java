package hivesh.advice.rule;

import hivesh.advice.Finding;
import hivesh.advice.Fix;
import hivesh.advice.Rule;
import hivesh.advice.Severity;
import hivesh.advice.Subject;
import hivesh.sql.syntax.Call;
import hivesh.sql.syntax.ColumnRef;
import hivesh.sql.syntax.Select;
import hivesh.sql.syntax.Tree;
import hivesh.template.WithPrefix;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** DISTINCT on several columns while skewed grouping is on. */
public final class SkewWithDistincts extends Rule {
    private static final String KEY = "hive.groupby.skewindata";

    public SkewWithDistincts() {
        super("skew-with-distincts", Group.CORRECTNESS, Severity.ERROR);
    }

    @Override
    protected Stream<Finding> checkTree(Tree tree, Subject subject) {
        return tree.selects().stream()
                .flatMap(select -> secondDistinct(select).stream())
                .filter(call -> subject.context()
                        .setting(KEY)
                        .filter(Boolean::parseBoolean)
                        .isPresent())
                .limit(1)
                .map(call -> finding(
                                call.node().span(),
                                "with " + KEY + "=true Hive refuses DISTINCT on different columns (error 10022)",
                                "switch it off for this statement: !with " + KEY + "=false")
                        .withFix(Fix.Safety.UNSAFE, WithPrefix.add(tree.statement(), KEY + "=false")));
    }

    private static Optional<Call> secondDistinct(Select select) {
        List<Call> calls = Call.allIn(select.node()).stream()
                .filter(call -> call.isDistinct() && call.isAggregate())
                .toList();
        return calls.stream()
                .filter(call -> !columns(call).equals(columns(calls.getFirst())))
                .findFirst();
    }

    /** Without qualifiers, since {@code t.a} and {@code a} may be one column. */
    private static List<String> columns(Call call) {
        return call.arguments().stream()
                .map(argument -> ColumnRef.of(argument).map(ColumnRef::name).orElse(argument.shape()))
                .toList();
    }
}
