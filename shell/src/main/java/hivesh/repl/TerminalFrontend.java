package hivesh.repl;

import hivesh.config.FileErrors;
import hivesh.config.Setting;
import hivesh.config.Settings;
import hivesh.connect.ConnectFailure;
import hivesh.result.Screen;
import hivesh.result.TerminalText;
import hivesh.run.ExitCode;
import hivesh.run.Failure;
import hivesh.run.Frontend;
import hivesh.run.LastResult;
import hivesh.run.ResultView;
import hivesh.run.RowSource;
import hivesh.run.Shell;
import hivesh.run.StandardStreams;
import hivesh.session.SessionException;
import java.io.IOError;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.TerminalBuilder.SystemOutput;
import org.jspecify.annotations.Nullable;

/** The shell as a person at a terminal meets it. */
public final class TerminalFrontend implements Frontend, AutoCloseable {
    private final StandardStreams streams;
    private final Terminal terminal;
    private final LineReader questions;
    private volatile @Nullable Editor editor;
    private @Nullable Metadata metadata;
    private String offered = "";

    private TerminalFrontend(StandardStreams streams, Terminal terminal) {
        this.streams = streams;
        this.terminal = terminal;
        // A reader of its own keeps answers out of the history, and the editor's keys out of the answers.
        this.questions = LineReaderBuilder.builder()
                .terminal(terminal)
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .variable(LineReader.DISABLE_HISTORY, true)
                .build();
    }

    public static TerminalFrontend open(StandardStreams streams) throws Failure {
        try {
            Terminal terminal = TerminalBuilder.builder()
                    .system(true)
                    .systemOutput(SystemOutput.SysOutOrSysErr)
                    .encoding(StandardCharsets.UTF_8)
                    .graphemeCluster(false)
                    .dumb(true)
                    .build();
            return new TerminalFrontend(streams, terminal);
        } catch (IOException e) {
            throw new Failure(ExitCode.USAGE, "cannot open the terminal: " + FileErrors.reason(e), null, e);
        }
    }

    Terminal terminal() {
        return terminal;
    }

    /** Keys typed ahead would otherwise move the cursor under the progress display. They wait for the next prompt. */
    void echo(boolean on) {
        try {
            terminal.echo(on);
        } catch (IOError _) {
            // The terminal is gone, and a detached statement must still be saved.
        }
    }

    /** Messages that come while this editor is reading are shown above its line. */
    void use(Editor reader, Metadata names) {
        editor = reader;
        metadata = names;
    }

    /** The next prompt starts with this text. */
    void offer(String text) {
        offered = text;
    }

    String takeOffered() {
        String text = offered;
        offered = "";
        return text;
    }

    String lastStatement() {
        Editor reader = editor;
        return reader == null ? "" : String.join("", reader.earlierStatements(1));
    }

    @Override
    public ResultView view() {
        return (execution, shell) ->
                show(shell.hook(LastResult.class).keeping(RowSource.of(execution)), shell.settings(), shell);
    }

    @Override
    public ResultView.Shown show(RowSource rows, Settings settings, Shell shell)
            throws IOException, SessionException, Failure {
        return new FittedView(terminal, shell).show(rows, settings);
    }

    @Override
    public void statementEnded(String sql, Duration elapsed, Settings settings) {
        if (metadata != null) {
            metadata.noteStatement(sql);
        }
        Duration limit = settings.get(Setting.BELL_AFTER);
        if (!limit.isZero()
                && elapsed.compareTo(limit) >= 0
                && messageScreen(settings).terminal()) {
            streams.err().print("\007");
        }
    }

    @Override
    public void forgetMetadata() {
        if (metadata != null) {
            metadata.forget();
        }
    }

    @Override
    public boolean isInteractive() {
        return true;
    }

    @Override
    public OutputStream out() {
        return streams.out();
    }

    @Override
    public Screen screen(Settings settings) {
        return streams.outScreen(settings, terminal.getWidth());
    }

    @Override
    public Screen messageScreen(Settings settings) {
        return streams.errScreen(settings, terminal.getWidth());
    }

    @Override
    public void say(String text) {
        LineReader reader = editor;
        if (reader != null && reader.isReading()) {
            reader.printAbove(text);
        } else {
            streams.err().print(text);
        }
    }

    @Override
    public boolean confirm(String question) {
        try {
            String answer = questions.readLine(TerminalText.printable(question).replace("%", "%%") + " [y/N] ");
            return answer.strip().matches("(?i)y|yes");
        } catch (UserInterruptException | EndOfFileException _) {
            return false;
        }
    }

    @Override
    public String askPassword(String question) throws ConnectFailure {
        try {
            return questions.readLine(TerminalText.printable(question).replace("%", "%%"), '\0');
        } catch (UserInterruptException | EndOfFileException _) {
            throw new ConnectFailure("no password was given");
        }
    }

    @Override
    public int runProgram(ProcessBuilder program) throws IOException {
        boolean echoed = terminal.echo(true);
        try {
            return program.inheritIO().start().onExit().join().exitValue();
        } finally {
            echo(echoed);
        }
    }

    @Override
    public List<String> history() {
        List<String> entries = new ArrayList<>();
        Objects.<LineReader>requireNonNullElse(editor, questions)
                .getHistory()
                .forEach(entry -> entries.add(entry.line()));
        return entries;
    }

    @Override
    public String keyHelp() {
        return Keys.HELP;
    }

    @Override
    public void close() {
        try {
            terminal.close();
        } catch (IOException | IOError _) {
            // The terminal is gone, so there is nothing to restore.
        }
    }
}
