package hivesh.advice.rule;

import hivesh.advice.Finding;
import hivesh.advice.Fix;
import hivesh.advice.Input;
import hivesh.advice.Preset;
import hivesh.advice.Rule;
import hivesh.advice.RunProfile;
import hivesh.advice.Severity;
import hivesh.advice.Workload;
import hivesh.plan.Engine;
import hivesh.plan.Operator;
import hivesh.plan.Vertex;
import hivesh.sql.syntax.Call;
import hivesh.template.WithPrefix;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Much CPU for each row, in few map tasks. */
public final class CpuHeavyMap extends Rule {
    private static final long LARGE_SPLIT = 64L << 20;
    /** With more tasks than this the cluster, not the split size, is likely to be the limit. */
    private static final int FEW_TASKS = 32;

    private static final Duration LONG_TASK = Duration.ofMinutes(1);
    private static final String HELP = "cut the input into smaller splits: !preset more-maps";

    public CpuHeavyMap() {
        super("cpu-heavy-map", Group.COST, Severity.HINT);
    }

    @Override
    protected Stream<Finding> checkPlan(Workload work) {
        List<Call> costly =
                work.tree().calls().stream().filter(CostlyCalls::isRegexOrUsers).toList();
        return work.largeInputs()
                .filter(input -> input.scan().operator().vertex().role() == Vertex.Role.MAP)
                .flatMap(input -> costly.stream()
                        .filter(call -> runsOnEveryRow(call, input.scan().operator()))
                        .limit(1)
                        .flatMap(call -> check(work, input, call).stream()));
    }

    @Override
    protected Stream<Finding> checkRun(RunProfile profile) {
        // A MapReduce job's CPU time takes in its reducers, so only Tez's figures single out the maps.
        boolean mapOnly = profile.workload()
                .filter(work ->
                        work.plan().vertices().stream().noneMatch(vertex -> vertex.role() == Vertex.Role.REDUCE))
                .isPresent();
        return profile.summary().stages().stream()
                .filter(stage ->
                        (stage.name().startsWith("Map") || mapOnly) && stage.tasks() > 0 && stage.tasks() <= FEW_TASKS)
                .filter(stage -> {
                    Duration each = stage.cpu().dividedBy(stage.tasks());
                    return each.compareTo(LONG_TASK) >= 0
                            && each.multipliedBy(2).compareTo(stage.time()) >= 0;
                })
                .map(stage -> finding(
                        profile.statement().span(),
                        stage.name() + " is bound by CPU: " + stage.cpu().toSeconds() + " s of it in only "
                                + stage.tasks() + (stage.tasks() == 1 ? " task" : " tasks"),
                        HELP));
    }

    private Optional<Finding> check(Workload work, Input input, Call call) {
        Engine engine = work.plan().engine().orElseThrow();
        long split = engine == Engine.TEZ
                ? work.context().number("tez.grouping.max-size", 1L << 30)
                : work.context().number("mapreduce.input.fileinputformat.split.maxsize", 256_000_000);
        long tasks = (input.bytes() - 1) / Math.max(1, split) + 1;
        if (split <= LARGE_SPLIT || tasks > FEW_TASKS) {
            return Optional.empty();
        }
        return Optional.of(finding(
                        call.node().span(),
                        call.name() + " runs on each row of " + input.described() + " in as few as " + tasks
                                + (tasks == 1 ? " map task" : " map tasks"),
                        HELP)
                .about(input)
                .withFix(
                        Fix.Safety.UNSAFE,
                        WithPrefix.add(work.tree().statement(), Preset.MORE_MAPS.asArguments(engine))));
    }

    /** Whether it comes right after the scan, with no filter before it that could leave few rows. */
    private static boolean runsOnEveryRow(Call call, Operator scan) {
        return scan.children().stream()
                .anyMatch(
                        next -> !CostlyCalls.uses(call.name(), next.text("predicate") + " " + next.text("expressions"))
                                .isEmpty());
    }
}
