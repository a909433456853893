package hivesh.advice;

import hivesh.plan.Operator;
import hivesh.sql.Span;
import hivesh.sql.syntax.TableName;
import hivesh.template.Declined;
import hivesh.template.Edit;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What a rule found.
 *
 * @param message the consequence
 * @param help the action
 * @param table the table that a cost finding is about
 * @param bytes how much data it concerns, which ranks findings of one severity
 * @param operator its place in the plan
 */
public record Finding(
        Rule rule,
        Span span,
        String message,
        String help,
        Optional<Fix> fix,
        Optional<TableName> table,
        long bytes,
        Optional<Operator> operator) {
    /** Wrong results come before costs, and large costs before small ones. */
    public static final Comparator<Finding> WORST_FIRST = Comparator.comparing(Finding::severity)
            .thenComparing(finding -> finding.rule.group())
            .thenComparing(Comparator.comparingLong(Finding::bytes).reversed())
            .thenComparingInt(finding -> finding.span.start());

    public Severity severity() {
        return rule.severity();
    }

    public Finding withFix(Fix.Safety safety, Edit... edits) {
        return withFix(safety, () -> List.of(edits));
    }

    /** This finding with the fix, or as it is if the template declines. */
    public Finding withFix(Fix.Safety safety, Fix.Attempt attempt) {
        try {
            return withFix(new Fix(safety, attempt.edits()));
        } catch (Declined _) {
            return this;
        }
    }

    public Finding withFix(Fix shared) {
        return new Finding(rule, span, message, help, Optional.of(shared), table, bytes, operator);
    }

    Finding withoutFix() {
        return new Finding(rule, span, message, help, Optional.empty(), table, bytes, operator);
    }

    public Finding about(Input input) {
        return about(input.table().name(), input.bytes(), input.scan().operator());
    }

    /** About an operator that the rows of these scans reach. */
    public Finding about(List<Input> inputs, Operator step) {
        return about(Workload.largest(inputs).table().name(), Workload.bytes(inputs), step);
    }

    public Finding about(TableName name, long size, Operator step) {
        return new Finding(rule, span, message, help, fix, Optional.of(name), size, Optional.of(step));
    }
}
