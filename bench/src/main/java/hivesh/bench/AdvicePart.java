package hivesh.bench;

import hivesh.config.ConfigFile;
import hivesh.config.Directories;
import hivesh.config.Setting;
import hivesh.config.Settings;
import hivesh.connect.ConnectOptions;
import hivesh.run.BatchFrontend;
import hivesh.run.Failure;
import hivesh.run.Job;
import hivesh.run.Shell;
import hivesh.run.StandardStreams;
import hivesh.run.StatementHook;
import hivesh.run.Workspace;
import hivesh.run.advice.AdviceHook;
import hivesh.run.advice.ShellAdvice;
import hivesh.session.SessionException;
import hivesh.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * What inline advice adds to a statement, against one EXPLAIN of it. The shell runs in this JVM with its real hook, and a
 * second hook takes the place of the statement's run, whose own time would drown the difference.
 */
final class AdvicePart implements Part {
    private static final int ROUNDS = 5;
    private static final String DAY = " pt = '20260517' ";
    private static final List<String> QUERIES = List.of(
            "select category, count(*) from events group by category",
            "select category, sum(amount) from events where" + DAY + "group by category order by 2",
            "select c.name, avg(e.amount) from events e join categories c on c.category = e.category where" + DAY
                    + "group by c.name",
            "select count(distinct user_id), max(amount) from events where pt > '20260514'",
            "select id, rank() over (partition by user_id order by ts) from events where" + DAY,
            "select id, url from events where" + DAY + "and amount > 10",
            "with d as (select pt, sum(amount) a from events group by pt) select max(a) from d",
            "select name from categories where category in (select category from events where" + DAY + ")",
            "create table advice_copy stored as orc as select * from events where" + DAY);

    @Override
    public void run(Bench bench, Report report) throws Exception {
        Map<String, String> environment = Map.of("HOME", bench.work().toString());
        Directories directories = Directories.of(environment);
        StandardStreams streams = new StandardStreams(environment);
        // --fail-on makes the same checks as warn, without the time limit that could only flatter the result.
        Settings settings = Settings.DEFAULTS.with(Setting.FAIL_ON, "error");
        StatementHook skipTheRun = (job, running, next) -> {};
        Shell shell = new Shell(
                new Workspace(environment, directories, ConfigFile.load(directories), streams),
                settings,
                new ConnectOptions(Map.of(ConnectOptions.Key.SANDBOX, "true"), Map.of(), Map.of()),
                new BatchFrontend(streams),
                new Shell.Features(List.of(new AdviceHook(), skipTheRun), List::of));
        shell.connection().openIfConfigured();
        try {
            ratios(shell, true);
            report.under("Inline advice against one EXPLAIN, median, sizes cached", "×", ratios(shell, false), 2);
            report.under("Inline advice against one EXPLAIN, median, nothing cached", "×", ratios(shell, true), 2);
        } finally {
            shell.connection().close();
        }
    }

    private static double ratios(Shell shell, boolean forget) throws Failure, SessionException {
        List<Double> ratios = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (String sql : QUERIES) {
                if (forget) {
                    ShellAdvice.of(shell).catalog().invalidateAll();
                }
                long start = System.nanoTime();
                shell.queries().query("explain formatted " + sql);
                long explained = System.nanoTime();
                shell.run(Job.of(Statement.of(sql)));
                ratios.add((double) (System.nanoTime() - explained) / (explained - start));
            }
        }
        Collections.sort(ratios);
        return ratios.get(ratios.size() / 2);
    }
}
