package hivesh.advice;

import hivesh.sql.Source;
import hivesh.sql.Statement;
import hivesh.sql.Variables;
import hivesh.template.Declined;
import hivesh.template.Edit;
import hivesh.template.Proofreader;
import hivesh.template.WithPrefix;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Edits that would remove a finding, by offsets into its source. Findings that only go together share one. */
public final class Fix {
    /** Who may apply it. */
    public enum Safety {
        /** Gives the same rows; {@code lint --fix} applies it. */
        SAFE,
        /** May change the result or how the script fails; needs {@code --unsafe-fixes}. */
        UNSAFE,
        /** Only ever shown. */
        DISPLAY_ONLY;

        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** Edits from a template, which may decline. */
    public interface Attempt {
        List<Edit> edits() throws Declined;
    }

    private final Safety safety;
    private final List<Edit> edits;
    private final int start;
    private final int end;

    public Fix(Safety safety, List<Edit> edits) {
        this.safety = safety;
        this.edits = List.copyOf(edits);
        this.start = edits.stream().mapToInt(Edit::start).min().orElseThrow();
        this.end = edits.stream().mapToInt(Edit::end).max().orElseThrow();
    }

    public Safety safety() {
        return safety;
    }

    /**
     * The statement, and any others that the edits reach, as they would read afterwards. Ends in a semicolon. Empty if
     * that would not parse.
     */
    public Optional<String> appliedTo(Statement statement, Variables variables) {
        Source source = statement.span().source();
        int from = Math.min(start, WithPrefix.start(statement));
        String part =
                source.text().substring(from, Math.max(end, statement.span().end()));
        List<Edit> within = edits.stream()
                .map(edit -> new Edit(edit.start() - from, edit.end() - from, edit.text()))
                .toList();
        String fixed = Edit.apply(part, within).strip();
        return Proofreader.faults(part, within, variables).isEmpty()
                ? Optional.of(fixed.endsWith(";") ? fixed : fixed + ";")
                : Optional.empty();
    }

    /** The wanted fixes of the findings; of those that overlap, the first in the text. */
    static List<Fix> compatible(List<Finding> findings, Predicate<Fix> wanted) {
        List<Fix> chosen = new ArrayList<>();
        for (Fix fix : findings.stream()
                .flatMap(finding -> finding.fix().stream())
                .filter(wanted)
                .sorted(Comparator.comparingInt(fix -> fix.start))
                .toList()) {
            if (chosen.isEmpty() || (chosen.getLast().end <= fix.start && chosen.getLast().start < fix.start)) {
                chosen.add(fix);
            }
        }
        return chosen;
    }

    /** Those of some compatible fixes that, applied together, touch a statement that does not parse. */
    static Set<Fix> broken(Source source, List<Fix> fixes, Variables variables) {
        Set<Edit> faulty = fixes.isEmpty()
                ? Set.of()
                : Proofreader.faults(source.text(), edits(fixes), variables).keySet();
        return fixes.stream()
                .filter(fix -> fix.edits.stream().anyMatch(faulty::contains))
                .collect(Collectors.toSet());
    }

    static List<Edit> edits(List<Fix> fixes) {
        return fixes.stream().flatMap(fix -> fix.edits.stream()).toList();
    }
}
