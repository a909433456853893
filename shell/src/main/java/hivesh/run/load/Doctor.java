package hivesh.run.load;

import hivesh.catalog.Catalog;
import hivesh.catalog.Field;
import hivesh.catalog.Partition;
import hivesh.catalog.Survey;
import hivesh.catalog.Table;
import hivesh.catalog.health.Health;
import hivesh.catalog.health.NullCensus;
import hivesh.catalog.health.PartitionDrop;
import hivesh.catalog.health.Repair;
import hivesh.catalog.health.Repairs;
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
import hivesh.session.SessionException.Kind;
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
        List<String> refusals = new ArrayList<>();
        for (String written : tables) {
            try {
                found.add(find(TableNames.of(written, shell), catalog));
            } catch (Failure e) {
                refusals.add(e.getMessage());
            } catch (SessionException e) {
                if (e.kind() != Kind.FAILED) {
                    throw e;
                }
                refusals.add("cannot describe " + written + ": " + e.getMessage());
            }
        }
        List<Health.Problem> remaining = new ArrayList<>();
        for (Table table : found) {
            List<Health.Problem> problems = examine(table, catalog, shell, table.equals(found.getFirst()) ? "" : "\n");
            boolean repairing = !statements(problems).isEmpty() && mayRepair(table, problems, shell);
            for (Health.Problem problem : problems) {
                if (!repairing || !repair(problem, shell)) {
                    remaining.add(problem);
                }
            }
        }
        if (!refusals.isEmpty()) {
            throw new Failure(String.join("\n", refusals));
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
            throw new Failure(
                    "there is no table " + name + Spelling.suggestion(name.table(), catalog.tables(name.database())));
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
                census = NullCensus.take(table, columns(), (sql, _) -> queries.query(sql, engine));
            }
        }
        HealthReport report = new HealthReport(health);
        census.forEach(report::add);
        report.addRepairs(statements(health.problems()));
        shell.print(gap + report.text());
        return health.problems();
    }

    private boolean mayRepair(Table table, List<Health.Problem> problems, Shell shell)
            throws Failure, SessionException {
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
        // The question may have stood for hours.
        if (!confirmed
                && !statements(problems)
                        .equals(statements(
                                health(table, new Catalog(shell.queries())).problems()))) {
            throw new Failure(
                    table.name() + " has changed since it was examined, so nothing was done; run the doctor again");
        }
        return true;
    }

    /** Returns whether nothing is left of the problem. */
    private static boolean repair(Health.Problem problem, Shell shell) throws Failure, SessionException {
        List<Partition> kept = new ArrayList<>();
        for (Repair repair : problem.repairs()) {
            switch (repair) {
                case Repair.Harmless(List<String> statements) -> {
                    for (String statement : statements) {
                        write(statement, shell);
                    }
                }
                case Repair.Drop drop ->
                    kept.addAll(new PartitionDrop(shell.queries(), sql -> write(sql, shell)).run(drop));
            }
        }
        if (!kept.isEmpty()) {
            shell.messages().warning("kept, since a second look did not prove them gone: " + Repairs.some(kept));
        }
        return !problem.repairs().isEmpty() && kept.isEmpty();
    }

    private static void write(String sql, Shell shell) throws SessionException {
        try {
            shell.run(Job.of(Statement.of(sql)).undetachable());
        } catch (Failure e) {
            throw e.getCause() instanceof SessionException cause
                    ? cause
                    : new SessionException(Kind.CANCELLED, String.valueOf(e.getMessage()));
        }
    }

    private static Health health(Table table, Catalog catalog) throws Failure, SessionException {
        Survey survey = catalog.survey(table)
                .orElseThrow(() -> new Failure("the server will not tell the size of " + table.name()));
        return new Health(table, catalog.partitions(table), survey);
    }

    private List<String> columns() {
        return nulls.stream()
                .map(column -> Quoting.unquoteName(column).toLowerCase(Locale.ROOT))
                .distinct()
                .toList();
    }

    private static List<String> statements(List<Health.Problem> problems) {
        return problems.stream()
                .flatMap(problem -> problem.repairs().stream())
                .flatMap(repair -> repair.statements().stream())
                .toList();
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
