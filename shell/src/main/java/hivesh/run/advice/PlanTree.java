package hivesh.run.advice;

import hivesh.advice.Finding;
import hivesh.advice.Input;
import hivesh.advice.Workload;
import hivesh.catalog.Size;
import hivesh.plan.Operator;
import hivesh.plan.Plan;
import hivesh.plan.Scan;
import hivesh.plan.Vertex;
import hivesh.result.Screen;
import hivesh.result.TerminalText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Draws a plan as a tree of stages, each above those that feed it. */
final class PlanTree {
    private record Line(String text, List<Finding> marks) {}

    private final Workload work;
    private final List<Finding> findings;
    private final Set<Vertex> drawn = new HashSet<>();
    private final List<Line> lines = new ArrayList<>();

    PlanTree(Workload work, List<Finding> findings) {
        this.work = work;
        this.findings = findings;
    }

    String draw(Screen screen) {
        Plan plan = work.plan();
        List<Vertex> vertices = plan.vertices();
        String stages = vertices.size() + (vertices.size() == 1 ? " stage" : " stages");
        lines.add(new Line(
                plan.engine().map(engine -> engine.title() + ", " + stages).orElse("No job")
                        + (work.inputs().isEmpty() ? "" : ", reads " + Size.format(work.bytes()))
                        + (plan.mergesFiles() ? ", then merges small files" : ""),
                List.of()));
        Set<Vertex> feeding =
                vertices.stream().flatMap(vertex -> vertex.inputs().stream()).collect(Collectors.toSet());
        vertices.stream().filter(vertex -> !feeding.contains(vertex)).forEach(root -> add(root, "", ""));
        return lines.stream().map(line -> text(line, screen)).collect(Collectors.joining());
    }

    private static String text(Line line, Screen screen) {
        String text = TerminalText.printable(line.text);
        String marks = line.marks.stream()
                .map(finding ->
                        FindingText.label(finding, "  ! " + finding.rule().id(), screen))
                .distinct()
                .collect(Collectors.joining());
        return (screen.width() > 0 ? TerminalText.cut(text, screen.width()) : text) + marks + "\n";
    }

    private void add(Vertex vertex, String branch, String indent) {
        if (!drawn.add(vertex)) {
            lines.add(new Line(branch + vertex.name() + " (above)", List.of()));
            return;
        }
        String steps = vertex.operators().stream()
                .map(PlanTree::step)
                .filter(step -> !step.isEmpty())
                .distinct()
                .collect(Collectors.joining(", "));
        lines.add(new Line(
                branch + vertex.name() + (steps.isEmpty() ? "" : ": " + steps),
                marks(operator -> operator.vertex().equals(vertex) && !operator.is(Operator.Type.SCAN))));
        List<Scan> scans = work.plan().scans().stream()
                .filter(scan -> scan.operator().vertex().equals(vertex))
                .toList();
        int left = scans.size() + vertex.inputs().size();
        for (Scan scan : scans) {
            lines.add(
                    new Line(indent + (--left == 0 ? "└─ " : "├─ ") + describe(scan), marks(scan.operator()::equals)));
        }
        for (Vertex input : vertex.inputs()) {
            boolean last = --left == 0;
            add(input, indent + (last ? "└─ " : "├─ "), indent + (last ? "   " : "│  "));
        }
    }

    private List<Finding> marks(Predicate<Operator> here) {
        return findings.stream()
                .filter(finding -> finding.operator().filter(here).isPresent())
                .toList();
    }

    private String describe(Scan scan) {
        return work.inputs().stream()
                .filter(input -> input.scan().operator().equals(scan.operator()))
                .findFirst()
                .map(PlanTree::describe)
                .orElse(scan.table() + ": size unknown");
    }

    static String describe(Input input) {
        String partitions = (input.scan().prunedAtRunTime() ? "at most " : "")
                + input.scan().partitions().size() + " of " + input.partitionsInTable() + " partitions, ";
        return input.table().name() + ": " + (input.table().isPartitioned() ? partitions : "")
                + files(input.survey().total()) + ", " + input.size();
    }

    static String files(Size size) {
        return size.files() + (size.files() == 1 ? " file" : " files");
    }

    private static String step(Operator operator) {
        if (operator.isJoin()) {
            String kind = operator.isCrossJoin() ? "cross" : String.join(" + ", operator.joinKinds());
            return kind
                    + (operator.is(Operator.Type.MAP_JOIN)
                            ? " map join"
                            : operator.vertex().isDecidedAtRunTime() ? " shuffle or map join" : " shuffle join");
        } else if (operator.is(Operator.Type.GROUP_BY)) {
            return operator.text("aggregations").matches("(?s).*compute_(stats|bit_vector).*")
                    ? "column statistics"
                    : operator.text("keys").isEmpty() ? "aggregate" : "group by";
        } else if (operator.is(Operator.Type.SHUFFLE)
                && !operator.text("key expressions").isEmpty()
                && operator.text("Map-reduce partition columns").isEmpty()
                && operator.parent()
                        .filter(step -> step.is(Operator.Type.GROUP_BY)
                                && step.text("aggregations").contains("DISTINCT"))
                        .isEmpty()) {
            return "sort";
        }
        return operator.is(Operator.Type.FILTER)
                ? "filter"
                : operator.is(Operator.Type.WINDOW)
                        ? "window"
                        : operator.is(Operator.Type.LIMIT)
                                ? "limit"
                                : operator.targetTable()
                                        .map(table -> "write " + table)
                                        .orElse("");
    }
}
