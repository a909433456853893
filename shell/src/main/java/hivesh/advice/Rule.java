package hivesh.advice;

import hivesh.sql.Span;
import hivesh.sql.syntax.Tree;
import java.util.Optional;
import java.util.stream.Stream;

/** One thing to look for. A rule overrides the check for the evidence that it needs, and fires only on evidence. */
public abstract class Rule {
    /** What a rule is about. */
    public enum Group {
        /** Wrong results and failures, at any size. */
        CORRECTNESS,
        /** Needs a plan and live sizes. */
        COST,
        /** Checked by lint alone. */
        STYLE
    }

    private final String id;
    private final Group group;
    private final Severity severity;

    protected Rule(String id, Group group, Severity severity) {
        this.id = id;
        this.group = group;
        this.severity = severity;
    }

    public final String id() {
        return id;
    }

    public final Group group() {
        return group;
    }

    public final Severity severity() {
        return severity;
    }

    /** For every statement, whether it parses or not. */
    protected Stream<Finding> checkText(Subject subject) {
        return Stream.empty();
    }

    /** For a SET, and for each setting of a {@code !with}. */
    protected Stream<Finding> checkSetting(SettingChange change, Subject subject) {
        return Stream.empty();
    }

    protected Stream<Finding> checkTree(Tree tree, Subject subject) {
        return Stream.empty();
    }

    protected Stream<Finding> checkPlan(Workload work) {
        return Stream.empty();
    }

    /** For a planned statement together with those around it. */
    protected Stream<Finding> checkNeighbours(Workload work, Subject subject) {
        return Stream.empty();
    }

    /** For a statement that has run under {@code !profile}. */
    protected Stream<Finding> checkRun(RunProfile profile) {
        return Stream.empty();
    }

    protected final Finding finding(Span span, String message, String help) {
        return new Finding(this, span, message, help, Optional.empty(), Optional.empty(), 0, Optional.empty());
    }

    @Override
    public final String toString() {
        return id;
    }
}
