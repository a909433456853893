package hivesh.advice;

import hivesh.session.SessionException;
import hivesh.sql.Source;
import hivesh.template.Edit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Applies fixes to a script's text, again and again, since one fix can uncover or displace another. */
public final class Fixer {
    private static final int MAX_PASSES = 10;

    /** The report on the fixed text, and the number of fixes that led to it. */
    public record Result(Linter.Report report, int applied) {}

    private final Linter linter;
    private final Set<Fix.Safety> allowed;

    public Fixer(Linter linter, boolean unsafeToo) {
        this.linter = linter;
        this.allowed = unsafeToo ? Set.of(Fix.Safety.SAFE, Fix.Safety.UNSAFE) : Set.of(Fix.Safety.SAFE);
    }

    public Result fix(Linter.Report first) throws SessionException {
        Linter.Report report = first;
        int applied = 0;
        for (int pass = 0; pass < MAX_PASSES; pass++) {
            List<Fix> fixes = compatible(report.findings());
            if (fixes.isEmpty()) {
                break;
            }
            String text = Edit.apply(
                    report.source().text(),
                    fixes.stream().flatMap(fix -> fix.edits().stream()).toList());
            Linter.Report next = linter.lint(new Source(report.source().name(), text));
            // Stray text hides the syntax errors of its statement; any other new one would be a fix's doing.
            if (count(next, Rules.SYNTAX_ERROR) > count(report, Rules.SYNTAX_ERROR) + count(report, Rules.STRAY_TEXT)) {
                break;
            }
            report = next;
            applied += fixes.size();
        }
        return new Result(report, applied);
    }

    /** Of fixes that overlap, the first in the text. */
    private List<Fix> compatible(List<Finding> findings) {
        List<Fix> chosen = new ArrayList<>();
        for (Fix fix : findings.stream()
                .flatMap(finding -> finding.fix().stream())
                .sorted(Comparator.comparingInt(Fix::start))
                .toList()) {
            Fix last = chosen.isEmpty() ? null : chosen.get(chosen.size() - 1);
            if (allowed.contains(fix.safety())
                    && (last == null || (last.end() <= fix.start() && last.start() < fix.start()))) {
                chosen.add(fix);
            }
        }
        return chosen;
    }

    private static long count(Linter.Report report, Rule rule) {
        return report.findings().stream()
                .filter(finding -> finding.rule().equals(rule))
                .count();
    }
}
