package hivesh.run.advice;

import hivesh.advice.RunProfile;
import hivesh.catalog.Size;
import hivesh.plan.RunSummary;
import hivesh.result.TerminalText;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Draws the figures of a run. A figure that the server did not report shows as a dash. */
final class ProfileChart {
    private static final int BAR = 16;
    /** Less would show as 0.0 s. */
    private static final int LEAST_MILLIS = 50;

    private static final String ROW = "%-14s %5s  %-" + BAR + "s %8s  %-" + BAR + "s %8s %13s %13s";

    private ProfileChart() {}

    static String draw(RunProfile profile) {
        RunSummary summary = profile.summary();
        List<String> lines = new ArrayList<>();
        String phases = summary.phases().entrySet().stream()
                .filter(phase -> phase.getValue().toMillis() >= LEAST_MILLIS)
                .map(phase -> phase.getKey().toLowerCase(Locale.ROOT).replace("dag", "stages") + " "
                        + seconds(phase.getValue()))
                .collect(Collectors.joining(", "));
        lines.add("Took " + seconds(profile.elapsed()) + (phases.isEmpty() ? "" : ": " + phases));
        if (summary.stages().isEmpty()) {
            boolean ranJob =
                    profile.workload().flatMap(work -> work.plan().engine()).isPresent();
            lines.add(
                    ranJob
                            ? "The server's log has no figures for stages; see hive.server2.logging.operation.enabled."
                            : "No job ran.");
        } else {
            lines.addAll(chart(summary.stages()));
        }
        profile.workload()
                .ifPresent(work -> work.inputs().forEach(input -> lines.add("Read " + PlanTree.describe(input))));
        if (summary.shuffleBytes() > 0) {
            lines.add("Shuffled " + Size.format(summary.shuffleBytes()));
        }
        profile.outputs()
                .forEach((name, size) -> lines.add("Wrote to " + name + ", which now has " + PlanTree.files(size) + ", "
                        + Size.format(size.bytes())));
        return lines.stream().map(line -> TerminalText.printable(line) + "\n").collect(Collectors.joining());
    }

    private static List<String> chart(List<RunSummary.Stage> stages) {
        long longest = stages.stream()
                .mapToLong(stage -> stage.time().toMillis())
                .max()
                .orElse(0);
        long busiest =
                stages.stream().mapToLong(stage -> stage.cpu().toMillis()).max().orElse(0);
        List<String> lines = new ArrayList<>(List.of(
                String.format(Locale.ROOT, ROW, "Stage", "Maps", "", "Time", "", "CPU", "Rows in", "Rows out")));
        for (RunSummary.Stage stage : stages) {
            boolean counted = !stage.name().startsWith("Stage-");
            lines.add(String.format(
                    Locale.ROOT,
                    ROW,
                    stage.name(),
                    stage.tasks() == 0 ? "-" : stage.tasks(),
                    bar(stage.time(), longest),
                    seconds(stage.time()),
                    bar(stage.cpu(), busiest),
                    seconds(stage.cpu()),
                    counted ? count(stage.rowsIn()) : "-",
                    counted ? count(stage.rowsOut()) : "-"));
        }
        if (busiest == 0) {
            lines.add("A dash is a figure that the server did not report; local mode has no task times.");
        }
        return lines;
    }

    private static String bar(Duration value, long most) {
        return value.toMillis() < LEAST_MILLIS ? "" : "█".repeat((int) Math.max(1, BAR * value.toMillis() / most));
    }

    private static String seconds(Duration time) {
        return time.toMillis() < LEAST_MILLIS ? "-" : String.format(Locale.ROOT, "%.1f s", time.toMillis() / 1000.0);
    }

    private static String count(long rows) {
        return String.format(Locale.ROOT, "%,d", rows);
    }
}
