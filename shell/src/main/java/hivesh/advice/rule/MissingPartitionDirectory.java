package hivesh.advice.rule;

import hivesh.advice.Finding;
import hivesh.advice.Rule;
import hivesh.advice.Severity;
import hivesh.advice.Workload;
import hivesh.catalog.Partition;
import hivesh.plan.Engine;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A partition without its directory, on which Tez fails. It has no size, so the rule fires at any. */
public final class MissingPartitionDirectory extends Rule {
    public MissingPartitionDirectory() {
        super("missing-partition-directory", Group.COST, Severity.ERROR);
    }

    @Override
    protected Stream<Finding> checkPlan(Workload work) {
        return work.inputs().stream()
                .filter(input -> work.plan().engine().equals(Optional.of(Engine.TEZ))
                        && input.table().isPartitioned())
                .filter(input ->
                        !input.survey().missing().isEmpty() && !input.scan().prunedAtRunTime())
                .map(input -> {
                    List<Partition> missing = input.survey().missing();
                    String which = missing.getFirst()
                            + (missing.size() > 1 ? " and " + (missing.size() - 1) + " more partitions" : "");
                    return finding(
                                    work.place(input),
                                    "the directory of " + which + " of "
                                            + input.table().name() + " is missing, so Tez will fail",
                                    "restore the data, or run !doctor "
                                            + input.table().name() + " --apply")
                            .about(input);
                });
    }
}
