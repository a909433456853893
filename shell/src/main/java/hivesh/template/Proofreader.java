package hivesh.template;

import hivesh.sql.CommandLine;
import hivesh.sql.ScriptException;
import hivesh.sql.Source;
import hivesh.sql.Variables;
import hivesh.sql.syntax.Scoped;
import hivesh.sql.syntax.Script;
import hivesh.sql.syntax.SyntaxException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** Parses what edits leave behind. No template's or fix's text is shown or written without passing here. */
public final class Proofreader {
    private final List<Script.Step> steps;
    private final Optional<ScriptException> broken;
    /** The index of the step that ends at each offset. */
    private final NavigableMap<Integer, Integer> ends = new TreeMap<>();

    private Proofreader(String edited, Variables variables) {
        Script script = new Script(new Source("rewrite", edited), variables);
        steps = script.steps();
        broken = script.broken();
        steps.forEach(step -> ends.put(step.item().span().end(), ends.size()));
    }

    /** The edits after which a statement that they touch does not parse, each with the reason. */
    public static Map<Edit, String> faults(String text, List<Edit> edits, Variables variables) {
        Proofreader result = new Proofreader(Edit.apply(text, edits), variables);
        Map<Edit, String> faults = new LinkedHashMap<>();
        int shift = 0;
        for (Edit edit : Edit.inOrder(edits)) {
            int start = edit.start() + shift;
            result.fault(start, start + edit.text().length()).ifPresent(reason -> faults.put(edit, reason));
            shift += edit.growth();
        }
        return faults;
    }

    /** What stands between two statements counts towards the second, which it could swallow. */
    private Optional<String> fault(int start, int end) {
        Map.Entry<Integer, Integer> last = ends.ceilingEntry(end);
        if (last == null && broken.isPresent()) {
            return Optional.of(String.valueOf(broken.get().getMessage()));
        }
        return ends.subMap(start, true, last == null ? end : last.getKey(), true).values().stream()
                .flatMap(index -> error(steps.get(index)).stream())
                .findFirst()
                .map(SyntaxException::reason);
    }

    /** The statement of a {@code !plan} is none of the script's own, but a fix can reach it. */
    private static Optional<SyntaxException> error(Script.Step step) {
        return step.item() instanceof CommandLine line && line.name().equals("plan")
                ? new Script.Step(line, Scoped.parse(line.arguments()), step.variables()).error()
                : step.error();
    }
}
