package hivesh.advice.rule;

import hivesh.advice.Finding;
import hivesh.advice.Fix;
import hivesh.advice.Input;
import hivesh.advice.Rule;
import hivesh.advice.Severity;
import hivesh.advice.Workload;
import hivesh.template.WithPrefix;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A large table shuffled to meet a small one. */
public final class MissedMapJoin extends Rule {
    /** Hive's own default for hive.auto.convert.join.noconditionaltask.size. */
    static final long SMALL_TABLE = 10_000_000;

    private static final int TIMES_LARGER = 10;
    private static final String CONVERT = "hive.auto.convert.join";

    public MissedMapJoin() {
        super("missed-map-join", Group.COST, Severity.HINT);
    }

    @Override
    protected Stream<Finding> checkPlan(Workload work) {
        return ShuffleJoin.allIn(work)
                .flatMap(join -> join.sides(work)
                        .filter(side -> join.canHash(side)
                                && side.input().bytes() > 0
                                && side.input().bytes() <= SMALL_TABLE)
                        .flatMap(side -> check(work, join, side.input()).stream()));
    }

    private Optional<Finding> check(Workload work, ShuffleJoin join, Input small) {
        List<Input> others = work.ungroupedInto(join.operator()).stream()
                .filter(input -> !input.equals(small))
                .toList();
        long bytes = Workload.bytes(others);
        if (!work.isLarge(bytes) || bytes < TIMES_LARGER * small.bytes()) {
            return Optional.empty();
        }
        boolean off = work.context()
                .setting(CONVERT)
                .filter("false"::equalsIgnoreCase)
                .isPresent();
        Finding finding = finding(
                        work.place(small),
                        "shuffles " + Workload.largest(others).described() + " to join " + small.described()
                                + ", which is small enough for a map join",
                        off
                                ? "allow map joins: !with " + CONVERT + "=true"
                                : "run ANALYZE TABLE " + small.table().name() + " COMPUTE STATISTICS, or raise "
                                        + CONVERT + ".noconditionaltask.size")
                .about(small.table().name(), bytes, join.operator());
        return Optional.of(
                off
                        ? finding.withFix(
                                Fix.Safety.UNSAFE, WithPrefix.add(work.tree().statement(), CONVERT + "=true"))
                        : finding);
    }
}
