package hivesh.lesson;

import hivesh.result.Column;
import hivesh.result.RowBatch;
import hivesh.run.Failure;
import hivesh.run.Job;
import hivesh.run.ResultView;
import hivesh.run.Shell;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** Tells a learner how an answer's rows differ from the reference's. Column names and a number's spelling do not count. */
final class RowDifference {
    private static final int MAX_ROWS = 100_000;
    private static final int EXAMPLES = 3;

    private RowDifference() {}

    /** A query's rows through the shell's usual path; one more than the limit is enough to differ. */
    static List<List<@Nullable String>> fetch(Job query, Shell shell) throws Failure {
        List<List<@Nullable String>> rows = new ArrayList<>();
        shell.run(query.withView((execution, _) -> {
            for (RowBatch batch = execution.next();
                    batch != null && rows.size() <= MAX_ROWS;
                    batch = execution.next()) {
                for (int row = 0; row < batch.size(); row++) {
                    List<@Nullable String> values = new ArrayList<>();
                    for (int column = 0; column < execution.columns().size(); column++) {
                        values.add(text(
                                batch.value(row, column), execution.columns().get(column)));
                    }
                    rows.add(values);
                }
            }
            return ResultView.Shown.all(rows.size());
        }));
        return rows;
    }

    /** Nothing if they are the same. */
    static List<String> between(
            List<List<@Nullable String>> answer, List<List<@Nullable String>> reference, boolean ordered) {
        if (!answer.isEmpty()
                && !reference.isEmpty()
                && answer.getFirst().size() != reference.getFirst().size()) {
            return List.of("It should have " + reference.getFirst().size() + " columns, not "
                    + answer.getFirst().size() + ".");
        }
        List<String> lines = new ArrayList<>();
        describe(surplus(reference, answer), "missing", lines);
        describe(surplus(answer, reference), "that should not be there", lines);
        if (lines.isEmpty() && ordered && !answer.equals(reference)) {
            lines.add("It has the right rows in the wrong order.");
        }
        return List.copyOf(lines);
    }

    private static @Nullable String text(@Nullable Object value, Column column) {
        boolean number = value != null && column.type().isNumeric() && NumberUtils.isCreatable(value.toString());
        return number
                ? new BigDecimal(String.valueOf(value)).stripTrailingZeros().toPlainString()
                : Objects.toString(value, null);
    }

    /** The rows that the first has more often than the second. */
    private static List<List<@Nullable String>> surplus(
            List<List<@Nullable String>> rows, List<List<@Nullable String>> others) {
        Map<List<@Nullable String>, Integer> left = new HashMap<>();
        others.forEach(row -> left.merge(row, 1, Integer::sum));
        return rows.stream()
                .filter(row -> left.merge(row, -1, Integer::sum) < 0)
                .toList();
    }

    private static void describe(List<List<@Nullable String>> rows, String what, List<String> lines) {
        if (!rows.isEmpty()) {
            lines.add("It has " + rows.size() + (rows.size() == 1 ? " row " : " rows ") + what
                    + (rows.size() > EXAMPLES ? ", such as:" : ":"));
            rows.stream()
                    .limit(EXAMPLES)
                    .forEach(row -> lines.add("  "
                            + row.stream()
                                    .map(value -> Objects.requireNonNullElse(value, "NULL"))
                                    .collect(Collectors.joining(" | "))));
        }
    }
}
