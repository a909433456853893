package hivesh.advice.rule;

import hivesh.advice.Context;
import hivesh.advice.Input;
import hivesh.advice.Workload;
import hivesh.catalog.ColumnStatistics;
import hivesh.catalog.Partition;
import hivesh.plan.Operator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;

/** A join of two inputs that both travel to reducers by key. */
record ShuffleJoin(Operator operator, String kind) {
    /** One side that comes straight from a table. {@code position} is 0 for the left, and -1 where the plan has none. */
    record Side(Operator shuffle, Input input, int position) {
        /** The table's column that is the join's only key. */
        Optional<String> keyColumn() {
            List<String> keys = shuffle.expressions("key expressions");
            return keys.size() == 1
                    ? shuffle.sourceColumn(keys.getFirst())
                            .filter(column -> !input.table().isPartitionColumn(column))
                    : Optional.empty();
        }

        /** The partition whose statistics stand for the scan: the last, which is usually the newest. */
        Partition sample() {
            return input.scan().partitions().get(input.scan().partitions().size() - 1);
        }

        Optional<ColumnStatistics> keyStatistics(Context context) {
            return keyColumn()
                    .flatMap(column -> context.ask(catalog -> catalog.statistics(input.table(), sample(), column)));
        }
    }

    /** Leaves out the joins that MapReduce may yet turn into map joins. */
    static Stream<ShuffleJoin> allIn(Workload work) {
        return work.plan().operators(Operator.Type.SHUFFLE_JOIN).stream()
                .filter(join -> !join.isCrossJoin() && join.joinKinds().size() == 1)
                .filter(join -> join.inputs().size() == 2
                        && join.inputs().stream().allMatch(input -> input.is(Operator.Type.SHUFFLE)))
                .filter(join -> !join.vertex().isDecidedAtRunTime()
                        || work.before(join).stream().allMatch(input -> input.bytes() > MissedMapJoin.SMALL_TABLE))
                .map(join -> new ShuffleJoin(join, join.joinKinds().getFirst()));
    }

    Stream<Side> sides(Workload work) {
        return operator.inputs().stream()
                .filter(shuffle -> shuffle.upstream().stream()
                        .allMatch(step -> step.equals(shuffle)
                                || step.is(Operator.Type.SCAN)
                                || step.is(Operator.Type.FILTER)
                                || step.is(Operator.Type.SELECT)))
                .flatMap(shuffle -> work.before(shuffle).stream()
                        .limit(1)
                        .map(input -> new Side(shuffle, input, NumberUtils.toInt(shuffle.text("tag"), -1))));
    }

    /** Whether all the side's rows certainly come out, matched or not. */
    boolean preserves(Side side) {
        return kind.equals("full outer")
                || (kind.equals("left outer") && side.position == 0)
                || (kind.equals("right outer") && side.position == 1);
    }

    /** Whether a map join could hold the side in memory. */
    boolean canHash(Side side) {
        return kind.equals("inner")
                || (!kind.equals("full outer") && side.position == (kind.equals("right outer") ? 0 : 1));
    }
}
