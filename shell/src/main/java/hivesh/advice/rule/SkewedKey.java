package hivesh.advice.rule;

import hivesh.advice.Context;
import hivesh.advice.Finding;
import hivesh.advice.Input;
import hivesh.advice.Rule;
import hivesh.advice.Severity;
import hivesh.advice.Workload;
import java.util.Optional;
import java.util.stream.Stream;

/** A join key with too few values to keep the reducers busy. */
public final class SkewedKey extends Rule {
    private static final int FAR_FEWER = 4;

    public SkewedKey() {
        super("skewed-key", Group.COST, Severity.HINT);
    }

    @Override
    protected Stream<Finding> checkPlan(Workload work) {
        return ShuffleJoin.allIn(work)
                .flatMap(join -> join.sides(work)
                        .filter(side -> work.isLarge(side.input().bytes())
                                && side.input().equals(Workload.largest(work.before(join.operator()))))
                        .flatMap(side -> check(work, side).stream()));
    }

    private Optional<Finding> check(Workload work, ShuffleJoin.Side side) {
        Input input = side.input();
        long reducers = reducers(work.context(), Workload.bytes(work.wholeInto(side.shuffle())));
        // Each partition could have values of its own, so this is the most that there can be.
        int partitions = input.scan().partitions().size();
        if (reducers < (long) FAR_FEWER * partitions) {
            return Optional.empty();
        }
        return side.keyStatistics(work.context())
                .map(statistics -> statistics.distinct() * partitions)
                .filter(values -> values > 0 && values * FAR_FEWER <= reducers)
                .map(values -> finding(
                                work.place(input),
                                "the join key " + side.keyColumn().orElseThrow() + " of " + input.described()
                                        + " has about " + values + " values, so most of " + reducers
                                        + " reducers get nothing",
                                "aggregate before the join, make it a map join, or use the salted-join template with hot=VALUE")
                        .about(input));
    }

    private static long reducers(Context context, long bytes) {
        long fixed = context.number("mapreduce.job.reduces", -1);
        long each = Math.max(1, context.number("hive.exec.reducers.bytes.per.reducer", 256_000_000));
        return fixed > 0 ? fixed : Math.min(context.number("hive.exec.reducers.max", 1009), bytes / each);
    }
}
