package hivesh.advice.rule;

import hivesh.advice.Finding;
import hivesh.advice.Rule;
import hivesh.advice.Severity;
import hivesh.sql.Span;

/** A statement that Hive's parser refuses. The parser finds it, so this class only words it. */
public final class SyntaxError extends Rule {
    public SyntaxError() {
        super("syntax-error", Group.CORRECTNESS, Severity.ERROR);
    }

    public Finding at(Span span, String reason) {
        return finding(span, reason, "correct the statement; a name that is a reserved word needs backticks");
    }

    /** For a script that cannot be cut into statements from this place on. */
    public Finding unsplittable(Span span, String reason) {
        return finding(span, reason, "correct it; nothing after it was checked");
    }
}
