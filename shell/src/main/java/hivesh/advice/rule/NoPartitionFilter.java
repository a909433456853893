package hivesh.advice.rule;

import hivesh.advice.Finding;
import hivesh.advice.Input;
import hivesh.advice.Rule;
import hivesh.advice.Severity;
import hivesh.advice.Triviality;
import hivesh.advice.Workload;
import hivesh.sql.syntax.ColumnRef;
import hivesh.sql.syntax.Kind;
import java.util.stream.Stream;

/** A scan of every partition, where the statement does nothing to choose some. */
public final class NoPartitionFilter extends Rule {
    public NoPartitionFilter() {
        super("no-partition-filter", Group.COST, Severity.WARNING);
    }

    @Override
    protected Stream<Finding> checkPlan(Workload work) {
        if (work.plan().engine().isEmpty() && Triviality.hasSmallLimit(work.tree())) {
            return Stream.empty();
        }
        // A range that happens to cover every partition is what its author asked for.
        return work.largeInputs()
                .filter(input -> input.readsEveryPartition()
                        && work.partitionFilters(input).isEmpty())
                .map(input -> finding(
                                work.place(input),
                                "reads all " + input.partitionsInTable() + " partitions of " + input.described(),
                                help(work, input))
                        .about(input));
    }

    private static String help(Workload work, Input input) {
        String column = input.table().partitionColumns().getFirst().name();
        boolean underOr = work.tree().all(Kind.OR).stream()
                .flatMap(or -> ColumnRef.allIn(or).stream())
                .anyMatch(used -> used.name().equals(column));
        return (underOr ? "give both sides of the OR a filter on " : "add a filter on ") + column;
    }
}
