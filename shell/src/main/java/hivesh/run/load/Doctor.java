package hivesh.run.load;

import hivesh.catalog.Catalog;
import hivesh.catalog.Field;
import hivesh.catalog.Survey;
import hivesh.catalog.Table;
import hivesh.catalog.health.Health;
import hivesh.catalog.health.NullCensus;
import hivesh.config.Choices.FailOn;
import hivesh.config.Setting;
import hivesh.config.Spelling;
import hivesh.load.Server;
import hivesh.run.Arguments;
import hivesh.run.Command;
import hivesh.run.ExitCode;
import hivesh.run.Failure;
import hivesh.run.Job;
import hivesh.run.ProgressDisplay;
import hivesh.run.Shell;
import hivesh.session.Queries;
import hivesh.session.SessionException;
import hivesh.sql.CommandLine;
import hivesh.sql.Quoting;
import hivesh.sql.Statement;
import hivesh.sql.syntax.TableName;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * {@code hivesh doctor} and {@code !doctor}.
 *
 * @param nulls the columns to take a census of
 * @param confirmed whether {@code apply} may go ahead without a question
 */
public record Doctor(List<String> tables, List<String> nulls, boolean apply, boolean confirmed) {
    public static Command command() {
        return new Command(
                "doctor",
                "TABLE... [--nulls COLUMN...] [--apply [--yes]]",
                "Check tables' files, partitions and statistics",
                (line, shell) -> parse(line, shell).run(shell));
    }

    private static Doctor parse(CommandLine line, Shell shell) throws Failure {
        List<String> words = new ArrayList<>(Arguments.words(line));
        boolean apply = words.remove("--apply");
        boolean confirmed = words.remove("--yes");
        int split = words.indexOf("--nulls");
        List<String> tables = split < 0 ? words : words.subList(0, split);
        List<String> nulls = split < 0 ? List.of() : words.subList(split + 1, words.size());
        if (tables.isEmpty()
                || split == words.size() - 1
                || Stream.concat(tables.stream(), nulls.stream()).anyMatch(word -> word.startsWith("-"))) {
            throw Arguments.usage(line, shell);
        }
        return new Doctor(
                tables,
                nulls.stream().flatMap(word -> Arrays.stream(word.split(","))).toList(),
                apply,
                confirmed);
    }

    public void run(Shell shell) throws Failure, SessionException {
        // A catalog of its own, since a diagnosis must not come from a cache.
        Catalog catalog = new Catalog(shell.queries());
        List<Table> found = new ArrayList<>();
        for (String written : tables) {
            found.add(find(TableNames.of(written, shell), catalog));
        }
        List<Health.Problem> remaining = new ArrayList<>();
        for (Table table : found) {
            List<Health.Problem> problems = examine(table, catalog, shell, table.equals(found.get(0)) ? "" : "\n");
            List<String> repairs = repairs(problems);
            boolean repaired = !repairs.isEmpty() && repair(table, repairs, shell);
            problems.stream()
                    .filter(problem -> !repaired || problem.repairs().isEmpty())
                    .forEach(remaining::add);
        }
        FailOn threshold = shell.settings().get(Setting.FAIL_ON);
        if (!shell.frontend().isInteractive()
                && remaining.stream().anyMatch(problem -> reaches(problem.level(), threshold))) {
            throw new Failure(ExitCode.FINDINGS, "");
        }
    }

    private Table find(TableName name, Catalog catalog) throws Failure, SessionException {
        Optional<Table> described = catalog.table(name);
        if (described.isEmpty()) {
            throw new Failure("there is no table " + name + " that you may describe"
                    + Spelling.suggestion(name.table(), catalog.tables(name.database())));
        }
        Table table = described.get();
        if (!table.isPlainFiles()) {
            throw new Failure(name + (table.isView() ? " is a view" : " belongs to a storage handler")
                    + ", so it has no files of its own to check");
        }
        for (String column : columns()) {
            Field field = table.field(column)
                    .orElseThrow(() -> new Failure(name + " has no column " + column
                            + Spelling.suggestion(
                                    column,
                                    table.columns().stream().map(Field::name).toList())));
            if (field.type().contains("<")) {
                throw new Failure("--nulls cannot count " + column + ", which is " + field.type());
            }
        }
        return table;
    }

    private List<Health.Problem> examine(Table table, Catalog catalog, Shell shell, String gap)
            throws Failure, SessionException {
        Health health;
        List<NullCensus> census = List.of();
        try (ProgressDisplay _ = shell.messages().progress("Examining " + table.name())) {
            health = health(table, catalog);
            if (!nulls.isEmpty()) {
                // Tez would fail on the very partitions that the report is about to name.
                Map<String, String> engine = health.survey().missing().isEmpty() ? Map.of() : Server.ON_MR;
                Queries queries = shell.queries();
                census = NullCensus.take(table, columns(), (sql, overlay) -> queries.query(sql, engine));
            }
        }
        HealthReport report = new HealthReport(health);
        census.forEach(report::add);
        report.addRepairs(repairs(health.problems()));
        shell.print(gap + report.text());
        return health.problems();
    }

    private boolean repair(Table table, List<String> repairs, Shell shell) throws Failure, SessionException {
        if (!apply) {
            shell.messages().info("Nothing was changed; --apply runs the repair.");
            return false;
        }
        if (!confirmed && !shell.frontend().isInteractive()) {
            throw new Failure(
                    "nothing was changed, since there is no terminal to confirm on; add --yes to repair without a question");
        }
        if (!confirmed && !shell.frontend().confirm("Run the repair of " + table.name() + "?")) {
            shell.messages().info("Nothing was changed.");
            return false;
        }
        // Dropping a partition whose directory came back during the question would delete its files.
        if (!confirmed
                && !repairs.equals(
                        repairs(health(table, new Catalog(shell.queries())).problems()))) {
            throw new Failure(
                    table.name() + " has changed since it was examined, so nothing was done; run the doctor again");
        }
        for (String statement : repairs) {
            shell.run(Job.of(Statement.of(statement)).undetachable());
        }
        return true;
    }

    private static Health health(Table table, Catalog catalog) throws Failure, SessionException {
        Survey survey = catalog.survey(table)
                .orElseThrow(() -> new Failure("the server will not tell the size of " + table.name()));
        return new Health(table, catalog.partitions(table).size(), survey);
    }

    private List<String> columns() {
        return nulls.stream()
                .map(column -> Quoting.unquoteName(column).toLowerCase(Locale.ROOT))
                .distinct()
                .toList();
    }

    private static List<String> repairs(List<Health.Problem> problems) {
        return problems.stream().flatMap(problem -> problem.repairs().stream()).toList();
    }

    private static boolean reaches(Health.Level level, FailOn threshold) {
        return switch (threshold) {
            case AUTO, NEVER -> false;
            case ERROR -> level == Health.Level.ERROR;
            case WARNING -> level != Health.Level.NOTE;
            case HINT -> true;
        };
    }
}
