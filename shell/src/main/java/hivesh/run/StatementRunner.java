package hivesh.run;

import hivesh.config.Setting;
import hivesh.run.ResultView.Shown;
import hivesh.session.Execution;
import hivesh.session.Request;
import hivesh.session.Session;
import hivesh.session.SessionException;
import hivesh.sql.Variables;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** The one path of a statement: through the hooks, to the server, and its result to a view. */
final class StatementRunner {
    /** Gets an execution for a request: by running it, or by picking up one that was detached. */
    interface Start {
        Execution start(Request request) throws Failure, SessionException;
    }

    private final Shell shell;
    private final List<StatementHook> hooks;
    private volatile boolean running;
    private volatile boolean showing;

    StatementRunner(Shell shell, List<StatementHook> hooks) {
        this.shell = shell;
        this.hooks = hooks;
    }

    boolean isRunning() {
        return running;
    }

    boolean isShowing() {
        return showing;
    }

    void run(Job job) throws Failure {
        guarded(job, first -> pass(first, 0));
    }

    /** Runs a job past the hooks, which are for statements that have yet to be sent. */
    void run(Job job, Start start) throws Failure {
        guarded(job, only -> execute(only, start));
    }

    private void guarded(Job job, StatementHook.Next path) throws Failure {
        boolean nested = running;
        running = true;
        try {
            path.run(job);
        } catch (SessionException e) {
            Variables variables =
                    shell.connection().current().map(Session::variables).orElse(Variables.NONE);
            ServerPosition position = ServerPosition.find(e.getMessage(), job.statement(), variables);
            Failure failure = Failure.of(e);
            throw failure.isDetached()
                    ? failure
                    : new Failure(failure.exitCode(), position.message(), position.span(), e);
        } finally {
            running = nested;
        }
    }

    private void pass(Job job, int hook) throws Failure, SessionException {
        if (hook < hooks.size()) {
            hooks.get(hook).around(job, shell, next -> pass(next, hook + 1));
        } else {
            execute(job, request -> shell.session().execute(request, shell.cancellation()));
        }
    }

    private void execute(Job job, Start start) throws Failure, SessionException {
        long started = System.nanoTime();
        Messages messages = shell.messages();
        Consumer<String> log = shell.settings().get(Setting.VERBOSE)
                ? job.withLog(messages::notice).log()
                : job.log();
        String summary;
        try (ProgressDisplay display = messages.progress("Running");
                Execution execution = awaited(
                        start,
                        job,
                        new Request(
                                job.sql(),
                                job.overlay(),
                                display.isVisible() ? display::update : null,
                                log,
                                job.detachable(),
                                shell.settings().get(Setting.TIMEOUT)))) {
            display.close();
            summary = execution.columns().isEmpty() ? done(execution) : show(execution, job);
        }
        boolean timed = shell.settings().get(Setting.SHOW_ELAPSED_TIME);
        messages.info(timed ? summary + " (" + Elapsed.since(started, 2) + ")" : summary);
    }

    private Execution awaited(Start start, Job job, Request request) throws Failure, SessionException {
        long started = System.nanoTime();
        try {
            return start.start(request);
        } finally {
            shell.frontend().statementEnded(job.sql(), Duration.ofNanos(System.nanoTime() - started), shell.settings());
        }
    }

    private static String done(Execution execution) {
        return execution.modifiedRows().isPresent()
                ? rows(execution.modifiedRows().getAsLong()) + " affected"
                : "OK";
    }

    private String show(Execution execution, Job job) throws Failure, SessionException {
        showing = true;
        try {
            Shown shown = (job.view() == null ? shell.frontend().view() : job.view()).show(execution, shell);
            return shown.whole() ? rows(shown.rows()) : "Stopped after " + rows(shown.rows());
        } catch (IOException e) {
            throw Failure.ofOutput(e);
        } finally {
            showing = false;
        }
    }

    static String rows(long count) {
        return count == 1 ? "1 row" : count + " rows";
    }
}
