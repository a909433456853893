package hivesh.advice.rule;

import hivesh.advice.Finding;
import hivesh.advice.Fix;
import hivesh.advice.Rule;
import hivesh.advice.Script;
import hivesh.advice.Severity;
import hivesh.advice.Subject;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.TableName;
import hivesh.sql.syntax.Tree;
import hivesh.template.HourlyScratchTable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A scheduled script whose runs all use one scratch table. */
public final class SharedScratchTable extends Rule {
    /** A variable with a word such as date or hour in its name. */
    private static final Pattern RUN_VARIABLE = Pattern.compile(
            "(?i)\\$\\{(?:[^}$\\s]*(?:date|day|hour|time|month|ymd|yyyy)[^}$\\s]*|(?:[^}$\\s]*[:_.])?(?:dt|ds|pt|hr|hh|d|h))}");

    public SharedScratchTable() {
        super("shared-scratch-table", Group.CORRECTNESS, Severity.WARNING);
    }

    /** It fires on the DROP, so that {@code --fail-on} stops before the harm. */
    @Override
    protected Stream<Finding> checkTree(Tree tree, Subject subject) {
        Matcher variable = RUN_VARIABLE.matcher(tree.statement().span().source().text());
        if (!tree.root().is(Kind.DROP_TABLE) || !variable.find()) {
            return Stream.empty();
        }
        String database = subject.context().database();
        Script script = subject.script().get();
        TableName name = tree.subject().orElseThrow().in(database);
        Tree create = script.scratchTables(database).get(name);
        if (create == null
                || create.statement().span().start() < tree.statement().span().start()) {
            return Stream.empty();
        }
        return Stream.of(finding(
                        tree.all(Kind.TABLE_NAME).get(0).span(),
                        "runs for different values of " + variable.group() + " share " + name.table()
                                + ", so one that overlaps another drops its data",
                        "make it a temporary table, or put the run's key in its name")
                .withFix(
                        Fix.Safety.UNSAFE,
                        () -> HourlyScratchTable.temporary(create, script.trees(), database)
                                .edits()));
    }
}
