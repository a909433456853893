package hivesh.advice;

import hivesh.session.SessionException;
import hivesh.sql.Source;
import hivesh.template.Edit;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;

/** Applies fixes to a script's text, again and again, since one fix can uncover or displace another. */
public final class Fixer {
    private static final int MAX_PASSES = 10;

    /**
     * The report on the fixed text.
     *
     * @param applied the number of findings mended
     * @param moves where each character that no fix touched now stands
     */
    public record Result(Linter.Report report, int applied, IntUnaryOperator moves) {
        public static Result unchanged(Linter.Report report) {
            return new Result(report, 0, IntUnaryOperator.identity());
        }
    }

    private final Linter linter;
    private final Set<Fix.Safety> allowed;

    public Fixer(Linter linter, boolean unsafeToo) {
        this.linter = linter;
        this.allowed = unsafeToo ? Set.of(Fix.Safety.SAFE, Fix.Safety.UNSAFE) : Set.of(Fix.Safety.SAFE);
    }

    public Result fix(Linter.Report first) throws SessionException {
        Result result = Result.unchanged(first);
        for (int pass = 0; pass < MAX_PASSES; pass++) {
            Source source = result.report.source();
            List<Fix> fixes = sound(result.report);
            if (fixes.isEmpty()) {
                break;
            }
            List<Edit> edits = Fix.edits(fixes);
            Set<Fix> taken = Set.copyOf(fixes);
            long mended = result.report.findings().stream()
                    .filter(finding -> finding.fix().filter(taken::contains).isPresent())
                    .count();
            result = new Result(
                    linter.lint(new Source(source.name(), Edit.apply(source.text(), edits))),
                    result.applied + (int) mended,
                    result.moves.andThen(Edit.moves(edits)));
        }
        return result;
    }

    /** The fixes to apply in one pass, proofread as just that set. */
    private List<Fix> sound(Linter.Report report) {
        List<Fix> fixes = new ArrayList<>(Fix.compatible(report.findings(), fix -> allowed.contains(fix.safety())));
        Set<Fix> broken;
        do {
            broken = Fix.broken(report.source(), fixes, linter.variables());
        } while (fixes.removeIf(broken::contains));
        return fixes;
    }
}
