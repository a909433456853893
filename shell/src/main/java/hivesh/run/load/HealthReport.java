package hivesh.run.load;

import hivesh.catalog.Size;
import hivesh.catalog.health.Health;
import hivesh.catalog.health.NullCensus;
import hivesh.result.TerminalText;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Lays a table's health out as text. */
final class HealthReport {
    private static final int VALUE_WIDTH = 30;

    private final StringBuilder text = new StringBuilder();

    HealthReport(Health health) {
        Size total = health.survey().total();
        line(health.table().name().toString());
        fact("location", health.table().location());
        fact("format", health.format());
        fact("codec", health.codec());
        fact("size", (health.survey().estimated() ? "about " : "") + Size.format(total.bytes()));
        fact(
                "files",
                total.files() + (total.files() > 1 ? ", of " + Size.format(total.meanFile()) + " on average" : ""));
        if (health.table().isPartitioned()) {
            fact("partitions", String.valueOf(health.partitions().size()));
        }
        line("");
        for (Health.Problem problem : health.problems()) {
            line(problem.level().name().toLowerCase(Locale.ROOT) + ": " + problem.message());
            if (!problem.help().isEmpty()) {
                line("  help: " + problem.help());
            }
        }
        if (health.problems().isEmpty()) {
            line("No problems found.");
        }
    }

    void add(NullCensus census) {
        line("");
        line(census.column() + ", in " + census.rows() + " rows");
        for (int i = 0; i < NullCensus.SPELLINGS.size(); i++) {
            long rows = census.blanks().get(i);
            fact(
                    NullCensus.SPELLINGS.get(i),
                    rows == 0 ? "0" : String.format(Locale.ROOT, "%d (%.1f%%)", rows, 100.0 * rows / census.rows()));
        }
        fact(
                "commonest",
                census.commonest().entrySet().stream()
                        .map(value ->
                                StringUtils.abbreviate(value.getKey(), VALUE_WIDTH) + " (" + value.getValue() + ")")
                        .collect(Collectors.joining(", ")));
    }

    void addRepairs(List<String> statements) {
        if (!statements.isEmpty()) {
            line("");
            line("Repair:");
            statements.forEach(statement -> line("  " + statement + ";"));
        }
    }

    String text() {
        return text.toString();
    }

    private void fact(String label, String value) {
        line(String.format(Locale.ROOT, "  %-11s %s", label, value));
    }

    private void line(String line) {
        text.append(TerminalText.printable(line)).append('\n');
    }
}
