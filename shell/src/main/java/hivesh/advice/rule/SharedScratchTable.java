package hivesh.advice.rule;

import hivesh.advice.Finding;
import hivesh.advice.Fix;
import hivesh.advice.Rule;
import hivesh.advice.Severity;
import hivesh.advice.Subject;
import hivesh.sql.Span;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Script;
import hivesh.sql.syntax.Tree;
import hivesh.template.HourlyScratchTable;
import hivesh.template.ScratchTable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A scheduled script whose runs all use one scratch table. */
public final class SharedScratchTable extends Rule {
    /** The findings of a whole script, by where their DROP starts. */
    private record Shared(Map<Integer, Finding> byDrop) {}

    /** A variable with a word such as date or hour in its name. */
    private static final Pattern RUN_VARIABLE = Pattern.compile(
            "(?i)\\$\\{(?:[^}$\\s]*(?:date|day|hour|time|month|ymd|yyyy)[^}$\\s]*|(?:[^}$\\s]*[:_.])?(?:dt|ds|pt|hr|hh|d|h))}");

    public SharedScratchTable() {
        super("shared-scratch-table", Group.CORRECTNESS, Severity.WARNING);
    }

    /** It fires on the DROP, so that {@code --fail-on} stops before the harm. */
    @Override
    protected Stream<Finding> checkTree(Tree tree, Subject subject) {
        if (!tree.root().is(Kind.DROP_TABLE)) {
            return Stream.empty();
        }
        Span statement = tree.statement().span();
        Shared shared = statement
                .source()
                .derived(Shared.class, _ -> find(subject.script().get()));
        return Stream.ofNullable(shared.byDrop.get(statement.start()));
    }

    private Shared find(Script script) {
        Map<Integer, Finding> byDrop = new HashMap<>();
        Matcher variable = RUN_VARIABLE.matcher(script.source().text());
        for (ScratchTable table : variable.find() ? ScratchTable.allIn(script) : List.<ScratchTable>of()) {
            ScratchTable.Mention drop = table.mentions().stream()
                    .filter(mention -> mention.isSubjectOf(Kind.DROP_TABLE))
                    .findFirst()
                    .orElseThrow();
            byDrop.put(
                    drop.tree().statement().span().start(),
                    finding(
                                    drop.node().span(),
                                    "runs for different values of " + variable.group() + " share "
                                            + table.name().table() + ", so one that overlaps another drops its data",
                                    "make it a temporary table, or put the run's key in its name")
                            .withFix(
                                    Fix.Safety.UNSAFE,
                                    () -> HourlyScratchTable.temporary(table).edits()));
        }
        return new Shared(byDrop);
    }
}
