package hivesh.advice.rule;

import hivesh.advice.Finding;
import hivesh.advice.Fix;
import hivesh.advice.Rule;
import hivesh.advice.Severity;
import hivesh.advice.Subject;
import hivesh.sql.syntax.Target;
import hivesh.sql.syntax.Tree;
import hivesh.template.MultiInsert;
import java.util.List;
import java.util.stream.Stream;

/** A multi-insert that writes one table or partition in two branches. */
public final class SameOutputTwice extends Rule {
    public SameOutputTwice() {
        super("same-output-twice", Group.CORRECTNESS, Severity.ERROR);
    }

    @Override
    protected Stream<Finding> checkTree(Tree tree, Subject subject) {
        // Hive lets several branches write dynamic partitions of one table.
        List<Target> targets = tree.targets().stream()
                .filter(target -> target.dynamicColumns().isEmpty())
                .toList();
        return MultiInsert.repeatedTarget(targets, subject.context().database()).stream()
                .map(target -> finding(
                                target.node().span(),
                                "Hive refuses a statement that writes the same part of "
                                        + target.table().orElseThrow() + " twice (error 10087)",
                                "make the branches one SELECT, as the multi-insert template does for aggregates, or use UNION ALL")
                        .withFix(
                                Fix.Safety.UNSAFE,
                                () -> MultiInsert.merge(List.of(tree), subject.context())
                                        .edits()));
    }
}
