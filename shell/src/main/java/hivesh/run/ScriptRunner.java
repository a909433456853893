package hivesh.run;

import hivesh.config.Setting;
import hivesh.session.SessionException;
import hivesh.sql.CommandLine;
import hivesh.sql.Lexer;
import hivesh.sql.ScriptException;
import hivesh.sql.ScriptFile;
import hivesh.sql.ScriptItem;
import hivesh.sql.Source;
import hivesh.sql.Splitter;
import hivesh.sql.Statement;
import hivesh.sql.SwallowedStatements;
import hivesh.sql.Token;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;

/** Runs scripts item by item: typed text, {@code -e}, files, piped input and {@code source} alike. */
public final class ScriptRunner {
    static final int MAX_DEPTH = 32;

    /** Ends the whole run, since under {@code --force} a script that sources itself twice would never finish. */
    static final class TooDeep extends Exception {
        private static final long serialVersionUID = 1L;
    }

    private final Shell shell;
    private final AtomicInteger itemsRunning = new AtomicInteger();
    private long itemsStarted;
    private int depth;
    private boolean forcedPastFailure;

    ScriptRunner(Shell shell) {
        this.shell = shell;
    }

    /** Refuses a script with an unclosed quote or comment, an oversized statement or a runaway SET, before any of it runs. */
    private static void check(Source source, String firstTerminator) throws Failure {
        String terminator = firstTerminator;
        Splitter splitter = new Splitter(source);
        try {
            for (ScriptItem item = splitter.next(terminator); item != null; item = splitter.next(terminator)) {
                if (item instanceof CommandLine line) {
                    terminator = line.newTerminator().orElse(terminator);
                } else {
                    SwallowedStatements.refuseIn((Statement) item);
                }
            }
        } catch (ScriptException e) {
            throw Failure.of(e);
        }
    }

    /** Whether {@code --force} has carried the run past a failure. */
    public boolean forcedPastFailure() {
        return forcedPastFailure;
    }

    /** Checks a script and runs it. A failure that it throws has not been shown yet. */
    public void run(Source source) throws Failure {
        check(source, terminator());

        Splitter splitter = new Splitter(source);
        try {
            for (ScriptItem item = splitter.next(terminator());
                    item != null && !shell.isEnding();
                    item = splitter.next(terminator())) {
                try {
                    runForced(item);
                } catch (Failure failure) {
                    if (failure.isDetached() && splitter.next(terminator()) != null) {
                        shell.messages().notice("What follows this statement in " + source.name() + " will not run.");
                    }
                    throw failure;
                }
            }
        } catch (ScriptException e) {
            throw Failure.of(e);
        }
    }

    public void runFile(Path file) throws Failure {
        if (depth >= MAX_DEPTH) {
            throw new Failure(
                    ExitCode.FAILED,
                    "scripts are nested more than " + MAX_DEPTH + " deep; does " + file + " source itself?",
                    null,
                    new TooDeep());
        }
        depth++;
        try {
            run(ScriptFile.read(file, shell.settings().get(Setting.ENCODING)).source());
        } catch (ScriptException e) {
            throw Failure.of(e);
        } finally {
            depth--;
        }
    }

    /** How many script files are being run, one within another. */
    public int depth() {
        return depth;
    }

    /** Whether a statement or a command is under way. */
    boolean isBusy() {
        return itemsRunning.get() > 0;
    }

    private void runForced(ScriptItem item) throws Failure {
        long started = ++itemsStarted;
        try {
            runItem(item);
            record(item, started);
        } catch (Failure failure) {
            if (failure.exitCode() != ExitCode.INTERRUPTED) {
                record(item, started);
            }
            Failure placed = failure.at(item.span());
            if (!placed.isRecoverable() || !shell.settings().get(Setting.FORCE)) {
                throw placed;
            }
            shell.messages().error(placed);
            forcedPastFailure = true;
        }
    }

    /** Leaves out an item that ran others, as {@code source} does, since those are recorded themselves. */
    private void record(ScriptItem item, long started) throws Failure {
        if (started == itemsStarted) {
            shell.transcript().onItem(item);
        }
    }

    private void runItem(ScriptItem item) throws Failure {
        itemsRunning.incrementAndGet();
        try {
            shell.cancellation().check();
            if (item instanceof CommandLine line) {
                shell.commands().find(line.name()).action().run(line, shell);
            } else if (item instanceof Statement statement) {
                runStatement(statement);
            }
        } catch (SessionException e) {
            throw Failure.of(e);
        } finally {
            itemsRunning.decrementAndGet();
        }
    }

    private void runStatement(Statement statement) throws Failure {
        Token first = Lexer.significant(statement.text(), 1).getFirst();
        if (first.is("source")) {
            runFile(shell.path(statement.sql().substring(first.end())));
        } else if ((first.is("quit") || first.is("exit"))
                && first.end() == statement.text().length()) {
            shell.end();
        } else {
            shell.run(Job.of(statement));
        }
    }

    private String terminator() {
        return shell.settings().get(Setting.DELIMITER);
    }
}
