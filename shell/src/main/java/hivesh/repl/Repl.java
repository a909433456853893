package hivesh.repl;

import hivesh.config.Directories;
import hivesh.config.FileErrors;
import hivesh.config.Setting;
import hivesh.result.TerminalText;
import hivesh.run.Failure;
import hivesh.run.Shell;
import hivesh.session.Session;
import hivesh.session.SessionException;
import hivesh.sql.Source;
import java.io.IOError;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.Terminal.Signal;
import org.jline.utils.Signals;

/** The loop that reads statements from a person and runs them. */
public final class Repl {
    private static final int HANGUP_EXIT_CODE = 129;

    private final Shell shell;
    private final TerminalFrontend frontend;
    private final LineReader reader;
    private volatile boolean hungUp;

    public Repl(Shell shell, TerminalFrontend frontend) {
        this.shell = shell;
        this.frontend = frontend;
        this.reader = editor();
        frontend.use(reader);
        // While it reads a line, the editor puts its own handler in place of this one.
        frontend.terminal().handle(Signal.INT, signal -> shell.cancellation().cancel());
        Signals.register("HUP", this::onHangup);
    }

    /** Something for the shell to do, which may fail. */
    public interface Work {
        void run() throws Failure;
    }

    public void greet() throws Failure {
        try {
            Session session = shell.session();
            String where = shell.connection().isSandbox()
                    ? "the sandbox"
                    : session.endpoint().address();
            shell.messages()
                    .info("Connected to Hive " + session.serverVersion(shell.cancellation()) + " on " + where
                            + ". End statements with ; and type !help for more.");
        } catch (SessionException e) {
            throw Failure.of(e);
        }
    }

    public void loop() {
        while (!shell.isEnding()) {
            shell.renewCancellation();
            try {
                String input = reader.readLine(prompt());
                perform(() -> shell.scripts().run(new Source("input", input)));
            } catch (UserInterruptException e) {
                // Ctrl-C has cleared the line.
            } catch (EndOfFileException | IOError e) {
                shell.end();
            }
        }
    }

    /** Does work under the keys that cancel and detach, and shows its failure. */
    public void perform(Work work) {
        shell.renewCancellation();
        Terminal.SignalHandler suspend = frontend.terminal().handle(Signal.TSTP, signal -> onDetachKey());
        frontend.echo(false);
        try {
            try {
                work.run();
            } catch (Failure failure) {
                if (!failure.isDetached()) {
                    throw failure;
                }
                shell.connection().detach();
            }
        } catch (Failure failure) {
            shell.messages().error(failure);
        } finally {
            frontend.terminal().handle(Signal.TSTP, suspend);
            frontend.echo(true);
        }
        if (hungUp) {
            shell.end();
        }
    }

    private void onDetachKey() {
        if (!shell.isRunningStatement()) {
            return;
        }
        if (canDetach()) {
            shell.cancellation().detach();
        } else {
            shell.messages().notice("This server ends a session when its connection closes, so it cannot be detached.");
        }
    }

    private void onHangup() {
        hungUp = true;
        if (shell.isRunningStatement() && !shell.isShowingResult() && canDetach()) {
            shell.cancellation().detach();
        } else {
            System.exit(HANGUP_EXIT_CODE);
        }
    }

    private boolean canDetach() {
        return shell.connection().current().filter(Session::canDetach).isPresent();
    }

    private String prompt() {
        Optional<Session> session = shell.connection().current();
        String place = session.map(
                        open -> (shell.settings().get(Setting.SHOW_DATABASE) ? open.database() : "hive") + engine(open))
                .orElse("not connected");
        return TerminalText.printable(place).replace("%", "%%") + "> ";
    }

    private String engine(Session session) {
        try {
            // A prompt must come at once, even when the server does not answer.
            return " (" + session.engine(shell.cancellation().orAfter(Duration.ofSeconds(session.isLinked() ? 2 : 0)))
                    + ")";
        } catch (SessionException e) {
            return "";
        }
    }

    private LineReader editor() {
        LineReaderBuilder builder = LineReaderBuilder.builder()
                .terminal(frontend.terminal())
                .appName("hivesh")
                .parser(new SqlLineParser(() -> shell.settings().get(Setting.DELIMITER)))
                .history(new PrivateHistory())
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.HISTORY_IGNORE_SPACE, false)
                .option(LineReader.Option.INSERT_TAB, true)
                .variable(LineReader.SECONDARY_PROMPT_PATTERN, "%P > ")
                .variable(LineReader.HISTORY_SIZE, shell.settings().get(Setting.HISTORY_SIZE))
                .variable(LineReader.HISTORY_FILE_SIZE, shell.settings().get(Setting.HISTORY_SIZE));
        Directories directories = shell.workspace().directories();
        String configured = shell.settings().get(Setting.HISTORY_FILE);
        Path file = configured.isEmpty() ? directories.state().resolve("history") : directories.expand(configured);
        try {
            builder.variable(LineReader.HISTORY_FILE, PrivateHistory.prepareFile(file));
        } catch (IOException e) {
            shell.messages().warning("history will not be saved: " + file + ": " + FileErrors.reason(e));
        }
        return builder.build();
    }
}
