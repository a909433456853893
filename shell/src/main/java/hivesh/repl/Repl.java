package hivesh.repl;

import hivesh.config.Directories;
import hivesh.config.FileErrors;
import hivesh.config.Setting;
import hivesh.result.TerminalText;
import hivesh.run.Failure;
import hivesh.run.Guard;
import hivesh.run.Shell;
import hivesh.session.Session;
import hivesh.session.SessionException;
import hivesh.sql.Source;
import java.io.IOError;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.Terminal.Signal;
import org.jline.utils.Signals;

/** The loop that reads statements from a person and runs them. */
public final class Repl {
    private static final int HANGUP_EXIT_CODE = 129;
    private static final int MAX_CRASHES_IN_A_ROW = 100;

    private final Shell shell;
    private final TerminalFrontend frontend;
    private final Editor reader;
    private volatile boolean hungUp;

    public Repl(Shell shell, TerminalFrontend frontend) {
        this.shell = shell;
        this.frontend = frontend;
        this.reader = editor();
        Metadata metadata = new Metadata(shell);
        reader.use(new Completion(shell, reader, metadata));
        Keys.bind(reader, shell, frontend);
        frontend.use(reader, metadata);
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
        int crashesInARow = 0;
        while (!shell.isEnding()) {
            shell.renewCancellation();
            try {
                String input = read();
                crashesInARow = 0;
                perform(() -> shell.scripts().run(new Source(Guard.TYPED, input)));
            } catch (Keys.Errand errand) {
                frontend.offer(errand.getPartialLine());
                perform(errand.work());
            } catch (UserInterruptException _) {
                // Ctrl-C has cleared the line.
            } catch (EndOfFileException | IOError _) {
                shell.end();
            } catch (RuntimeException | VirtualMachineError | LinkageError crash) {
                // An editor that cannot even start would otherwise spin.
                if (++crashesInARow == MAX_CRASHES_IN_A_ROW) {
                    throw crash;
                }
                shell.messages().error(Failure.ofCrash(crash));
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
        } catch (RuntimeException | VirtualMachineError | LinkageError crash) {
            shell.messages().error(Failure.ofCrash(crash));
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

    private String read() {
        Optional<Session> session = shell.connection().current();
        String engine = session.map(this::engine).orElse("");
        String place = session.map(open -> (shell.settings().get(Setting.SHOW_DATABASE) ? open.database() : "hive")
                        + (engine.isEmpty() ? "" : " (" + engine + ")"))
                .orElse("not connected");
        return reader.read(
                TerminalText.printable(place).replace("%", "%%") + "> ",
                frontend.takeOffered(),
                () -> List.of(StatusLine.of(session, TerminalText.printable(engine), shell.screen())));
    }

    private String engine(Session session) {
        try {
            // A prompt must come at once, even when the server does not answer.
            return session.engine(shell.cancellation().orAfter(Duration.ofSeconds(session.isLinked() ? 2 : 0)));
        } catch (SessionException _) {
            return "";
        }
    }

    private Editor editor() {
        Editor editor = new Editor(frontend.terminal(), shell);
        editor.variable(LineReader.HISTORY_SIZE, shell.settings().get(Setting.HISTORY_SIZE));
        editor.variable(LineReader.HISTORY_FILE_SIZE, shell.settings().get(Setting.HISTORY_SIZE));
        Directories directories = shell.workspace().directories();
        String configured = shell.settings().get(Setting.HISTORY_FILE);
        Path file = configured.isEmpty() ? directories.state().resolve("history") : directories.expand(configured);
        try {
            editor.variable(LineReader.HISTORY_FILE, PrivateHistory.prepareFile(file));
        } catch (IOException e) {
            shell.messages().warning("history will not be saved: " + file + ": " + FileErrors.reason(e));
        }
        return editor;
    }
}
