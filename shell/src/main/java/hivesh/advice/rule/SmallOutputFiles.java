package hivesh.advice.rule;

import hivesh.advice.Finding;
import hivesh.advice.Fix;
import hivesh.advice.Input;
import hivesh.advice.Rule;
import hivesh.advice.RunProfile;
import hivesh.advice.Severity;
import hivesh.advice.Workload;
import hivesh.catalog.Size;
import hivesh.plan.Vertex;
import hivesh.template.DistributeByRand;
import java.util.stream.Stream;

/** A write that leaves a file for each map task. */
public final class SmallOutputFiles extends Rule {
    private static final String HELP =
            "end it with a shuffle, as the distribute-by-rand template does, or use !preset merge-small-files";
    private static final int MANY_FILES = 10;

    public SmallOutputFiles() {
        super("small-output-files", Group.COST, Severity.HINT);
    }

    @Override
    protected Stream<Finding> checkPlan(Workload work) {
        if (work.plan().mergesFiles()) {
            return Stream.empty();
        }
        return Write.allIn(work)
                .filter(write -> write.output().vertex().role() == Vertex.Role.MAP
                        && work.isLarge(Workload.bytes(work.ungroupedInto(write.output()))))
                .filter(write -> work.context()
                        .table(write.table())
                        .filter(table -> table.isTransactional() || table.isBucketed())
                        .isEmpty())
                .map(write -> {
                    Input input = Workload.largest(work.ungroupedInto(write.output()));
                    return finding(
                                    write.place(),
                                    "each map task over " + input.described() + " writes its own file to "
                                            + write.table() + ", and nothing merges them",
                                    HELP)
                            .about(write.table(), input.bytes(), write.output())
                            .withFix(
                                    Fix.Safety.UNSAFE,
                                    () -> DistributeByRand.rewrite(work.tree(), work.context(), work.bytes())
                                            .edits());
                });
    }

    @Override
    protected Stream<Finding> checkRun(RunProfile profile) {
        return profile.outputs().entrySet().stream()
                .filter(output -> output.getValue().files() >= MANY_FILES
                        && output.getValue().meanFile() < SmallInputFiles.SMALL_FILE)
                .filter(output -> profile.summary().filesCreated() == 0
                        || profile.summary().filesCreated() >= MANY_FILES)
                .map(output -> finding(
                        profile.statement().span(),
                        output.getKey() + " now has " + output.getValue().files() + " files that average "
                                + Size.format(output.getValue().meanFile()),
                        HELP));
    }
}
