package hivesh.advice.rule;

import hivesh.advice.Finding;
import hivesh.advice.Fix;
import hivesh.advice.Input;
import hivesh.advice.Rule;
import hivesh.advice.Severity;
import hivesh.advice.Workload;
import hivesh.catalog.ColumnStatistics;
import hivesh.sql.syntax.Join;
import hivesh.template.SaltedJoin;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An outer join that sends its many NULL keys to one reducer. */
public final class NullJoinKeys extends Rule {
    private static final int MANY_PERCENT = 10;

    public NullJoinKeys() {
        super("null-join-keys", Group.COST, Severity.HINT);
    }

    @Override
    protected Stream<Finding> checkPlan(Workload work) {
        return ShuffleJoin.allIn(work)
                .flatMap(join -> join.sides(work)
                        .filter(side -> join.preserves(side)
                                && work.isLarge(side.input().bytes())
                                && !filtersKey(side))
                        .flatMap(side -> check(work, side).stream()));
    }

    private Optional<Finding> check(Workload work, ShuffleJoin.Side side) {
        Input input = side.input();
        long nulls =
                side.keyStatistics(work.context()).map(ColumnStatistics::nulls).orElse(0L);
        long rows = nulls == 0
                ? 0
                : work.context()
                        .ask(catalog -> catalog.storedRowCount(input.table(), side.sample()))
                        .orElse(0L);
        if (rows < nulls || rows == 0 || 100 * nulls < MANY_PERCENT * rows) {
            return Optional.empty();
        }
        Finding finding = finding(
                        work.place(input),
                        100 * nulls / rows + "% of the join key "
                                + side.keyColumn().orElseThrow() + " in " + input.described()
                                + " is NULL, and one reducer gets all those rows",
                        "spread them with the salted-join template; hivesh doctor --nulls also counts empty strings")
                .about(input);
        List<Join> outer = work.tree().joins().stream()
                .filter(join -> !join.preserved().isEmpty())
                .toList();
        return Optional.of(
                outer.size() == 1
                        ? finding.withFix(
                                Fix.Safety.UNSAFE,
                                () -> SaltedJoin.rewrite(outer.getFirst(), work.context())
                                        .edits())
                        : finding);
    }

    private static boolean filtersKey(ShuffleJoin.Side side) {
        return side.keyColumn().stream()
                .map(column -> Pattern.compile("\\b" + Pattern.quote(column) + "\\b"))
                .anyMatch(column -> side.shuffle().upstream().stream()
                        .anyMatch(step -> column.matcher(step.text("predicate")).find()));
    }
}
