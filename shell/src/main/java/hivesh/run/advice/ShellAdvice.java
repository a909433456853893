package hivesh.run.advice;

import hivesh.advice.Adviser;
import hivesh.advice.Context;
import hivesh.advice.Finding;
import hivesh.advice.Review;
import hivesh.advice.Rule;
import hivesh.advice.Rules;
import hivesh.advice.RunProfile;
import hivesh.advice.Server;
import hivesh.advice.Subject;
import hivesh.advice.Workload;
import hivesh.catalog.Catalog;
import hivesh.config.ConfigException;
import hivesh.config.Setting;
import hivesh.plan.RunSummary;
import hivesh.run.ExitCode;
import hivesh.run.Failure;
import hivesh.run.Job;
import hivesh.run.Shell;
import hivesh.session.Cancellation;
import hivesh.session.Queries;
import hivesh.session.Session;
import hivesh.session.SessionException;
import hivesh.sql.ScriptException;
import hivesh.sql.ScriptItem;
import hivesh.sql.Source;
import hivesh.sql.Splitter;
import hivesh.sql.Statement;
import hivesh.sql.Variables;
import hivesh.sql.syntax.Scoped;
import hivesh.sql.syntax.Script;
import hivesh.template.Facts;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The way in to advice for whatever runs in a shell: commands, keys, lessons. */
public final class ShellAdvice {
    private final Shell shell;
    private final InlineAdvice inline;
    private final Presets presets;
    private @Nullable Session session;
    private @Nullable Catalog catalog;
    private @Nullable Script script;
    private long sentAt;
    private volatile Optional<String> lastFix = Optional.empty();

    ShellAdvice(Shell shell) {
        this.shell = shell;
        this.inline = new InlineAdvice(shell, this);
        this.presets = new Presets(shell);
    }

    public static ShellAdvice of(Shell shell) {
        return shell.hook(AdviceHook.class).advice(shell);
    }

    /** The current session's catalog, which forgets what the shell's statements change. Use it {@code through} a channel. */
    public synchronized Catalog catalog() throws Failure {
        Session current = shell.session();
        if (catalog == null || current != session) {
            session = current;
            catalog = new Catalog(current);
        }
        return catalog;
    }

    /** What templates may know: the session's tables and sizes, or nothing where there is no connection. */
    public Facts facts() throws Failure {
        return shell.connection().current().isEmpty() ? Facts.NONE : context(Map.of(), shell.cancellation());
    }

    /** The findings and, unless the statement is no query, the plan with its live sizes. Runs nothing. */
    public Review review(Job job) throws Failure {
        Review review = adviser(rule -> true).review(subject(job, shell.cancellation()), Adviser.Planning.ALWAYS);
        try {
            shell.cancellation().check();
        } catch (SessionException e) {
            throw Failure.of(e);
        }
        return review;
    }

    /** Prints the plan and the findings of each statement of a text, as {@code !plan} does. Runs nothing. */
    public void showPlan(Source text) throws Failure {
        try {
            for (ScriptItem item : Splitter.split(text)) {
                Optional<Scoped> scoped = Scoped.of(item);
                if (scoped.isPresent()) {
                    showPlan(Job.of(scoped.get().statement())
                            .withSettings(scoped.get().settings()));
                }
            }
        } catch (ScriptException e) {
            throw Failure.of(e);
        }
    }

    /** Prints a plan that was fetched earlier. */
    public void showPlan(Workload plan) throws Failure {
        shell.print(new PlanTree(plan, List.of()).draw(shell.screen()));
    }

    /** Runs a job, through its own view if it has one, and measures it. */
    public RunProfile profile(Job job) throws Failure {
        Optional<Workload> workload = review(job).workload();
        List<String> log = new CopyOnWriteArrayList<>();
        sentAt = System.nanoTime();
        shell.run(job.withSettings(logSettings()).withLog(log::add).undetachable());
        Duration elapsed = Duration.ofNanos(System.nanoTime() - sentAt);
        Context after = context(Map.of(), shell.cancellation());
        return new RunProfile(
                job.statement(),
                elapsed,
                RunSummary.read(log),
                workload,
                workload.map(work -> RunProfile.outputsOf(work.tree(), after)).orElse(Map.of()));
    }

    /** The statement of the worst finding last shown that has a fix, with that fix applied, ready to run. */
    public Optional<String> lastFix() {
        return lastFix;
    }

    /** The session as rules may use it, for as long as the cancellation allows. */
    public Server server(Cancellation cancellation) throws Failure {
        Session current = shell.session();
        Queries queries = current.queries(cancellation);
        return new Server(queries, catalog().through(queries), key -> current.setting(key, cancellation));
    }

    /** An adviser with those of the enabled rules that are wanted. */
    public Adviser adviser(Predicate<Rule> wanted) throws Failure {
        try {
            return new Adviser(
                    Rules.enabled(shell.settings()).stream().filter(wanted).toList(),
                    shell.settings().get(Setting.ADVICE_MIN_SIZE));
        } catch (ConfigException e) {
            throw new Failure(ExitCode.USAGE, "ignore-rules: " + e.getMessage());
        }
    }

    void showPlan(Job job) throws Failure {
        Review review = review(job);

        List<Finding> findings = review.findings().stream()
                .filter(finding -> finding.rule().group() != Rule.Group.STYLE)
                .toList();
        if (review.workload().isPresent()) {
            shell.print(new PlanTree(review.workload().get(), findings).draw(shell.screen()) + "\n");
        }
        shell.print(FindingText.of(findings, shell.screen()));
        remember(job.statement(), findings);
        if (!review.crashes().isEmpty()) {
            throw new Failure("not fully checked: " + review.crashes().getFirst());
        } else if (!review.failures().isEmpty()) {
            throw new Failure((review.workload().isEmpty() ? "no plan: " : "")
                    + review.failures().getFirst());
        } else if (findings.isEmpty()) {
            shell.print(
                    review.workload().isPresent()
                            ? "No findings.\n"
                            : "This statement has no plan, and no findings.\n");
        }
    }

    void remember(Statement statement, List<Finding> shown) throws Failure {
        if (!shown.isEmpty()) {
            Variables variables = shell.session().variables();
            lastFix = shown.stream()
                    .flatMap(finding -> finding.fix().stream())
                    .distinct()
                    .flatMap(fix -> fix.appliedTo(statement, variables).stream())
                    .findFirst();
        }
    }

    Subject subject(Job job, Cancellation cancellation) throws Failure {
        Context context = context(job.overlay(), cancellation);
        return new Subject(
                job.statement(),
                job.overlay(),
                context,
                () -> script(job.statement().span().source(), context.variables()));
    }

    synchronized void noteStatement(String sql) {
        if (catalog != null) {
            catalog.noteStatement(sql);
        }
    }

    /** Returns if the statement may run. Neither the check nor a question counts towards a profile's time. */
    void check(Job job, boolean confirm, boolean gated) throws Failure, SessionException {
        inline.check(job, confirm, gated);
        sentAt = System.nanoTime();
    }

    Presets presets() {
        return presets;
    }

    /** A server that restricts settings would refuse the whole statement over this one. */
    private Map<String, String> logSettings() throws Failure {
        Map<String, String> summary = Map.of("hive.tez.exec.print.summary", "true");
        try {
            shell.queries().query("explain select 1", summary);
            return summary;
        } catch (SessionException e) {
            if (e.kind() != SessionException.Kind.FAILED) {
                throw Failure.of(e);
            }
            return Map.of();
        }
    }

    private Context context(Map<String, String> overlay, Cancellation cancellation) throws Failure {
        Session current = shell.session();
        return new Context(
                Optional.of(server(cancellation)), current.database(), current.variables(), overlay, Map.of());
    }

    private Script script(Source source, Variables variables) {
        if (script == null || !script.source().equals(source)) {
            script = new Script(source, variables);
        }
        return script;
    }
}
