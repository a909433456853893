package hivesh.repl;

import hivesh.config.ConfigException;
import hivesh.config.Setting;
import hivesh.config.Settings;
import hivesh.result.Column;
import hivesh.result.Printers;
import hivesh.result.ResultPrinter;
import hivesh.result.RowBatch;
import hivesh.result.Screen;
import hivesh.result.TerminalText;
import hivesh.run.Failure;
import hivesh.run.ResultView;
import hivesh.run.RowSource;
import hivesh.run.Shell;
import hivesh.session.SessionException;
import java.io.ByteArrayOutputStream;
import java.io.IOError;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.jline.builtins.Less;
import org.jline.builtins.Source.InputStreamSource;
import org.jline.terminal.Terminal;

/** Fits a result to the terminal: vertical if its table is too wide, and in a pager if it is too long. */
final class FittedView {
    private static final int SAMPLE_ROWS = 200;
    private static final int LINES_FOR_PROMPT = 3;

    private final Terminal terminal;
    private final Shell shell;

    FittedView(Terminal terminal, Shell shell) {
        this.terminal = terminal;
        this.shell = shell;
    }

    ResultView.Shown show(RowSource source, Settings chosen) throws IOException, SessionException, Failure {
        Screen screen = shell.screen();
        RowBatch first = source.batches().next();
        RowSource rows = first == null ? source : source.after(List.of(first));
        Settings settings = first != null && isTooWide(source.columns(), first, chosen) ? vertical(chosen) : chosen;
        boolean mayPage = settings.get(Setting.PAGER)
                && screen.width() > 0
                && terminal.getHeight() > LINES_FOR_PROMPT
                && shell.workspace().streams().isCapable()
                && shell.scripts().depth() == 0
                && !shell.transcript().isRecordingResults();
        if (!mayPage) {
            return ResultView.Shown.all(rows.drainTo(Printers.create(settings, rows.columns(), screen, shell.out())));
        }
        ResultText text = new ResultText(rows, settings, screen);
        if (text.exceeds(terminal.getHeight() - LINES_FOR_PROMPT, screen.width())) {
            page(text);
        } else {
            text.transferTo(shell.out());
        }
        return text.outcome();
    }

    /** A format that the user chose stands. */
    private boolean isTooWide(List<Column> columns, RowBatch first, Settings settings) throws IOException {
        int width = shell.screen().width();
        if (width == 0
                || columns.size() < 2
                || settings.isGiven(Setting.OUTPUT_FORMAT)
                || settings.get(Setting.TRUNCATE_TABLE)) {
            return false;
        }
        ByteArrayOutputStream sample = new ByteArrayOutputStream();
        ResultPrinter printer = Printers.create(settings, columns, new Screen(true, width, false), sample);
        printer.print(first.slice(0, Math.min(first.size(), SAMPLE_ROWS)));
        printer.finish();
        return sample.toString(StandardCharsets.UTF_8).lines().anyMatch(line -> TerminalText.width(line) > width);
    }

    private static Settings vertical(Settings settings) {
        try {
            return settings.with(Setting.OUTPUT_FORMAT, "vertical");
        } catch (ConfigException e) {
            throw new IllegalStateException(e);
        }
    }

    private void page(ResultText text) throws IOException, Failure {
        String program = shell.workspace().environment().getOrDefault("PAGER", "");
        if (!program.isBlank()) {
            pipe(text, program);
            return;
        }
        Less less = new Less(terminal, Path.of(""));
        less.chopLongLines = true;
        Thread reading = Thread.currentThread();
        Terminal.SignalHandler cancel = terminal.handle(Terminal.Signal.INT, signal -> reading.interrupt());
        try {
            less.run(new InputStreamSource(text, false, "Space and arrows scroll, / searches, q quits"));
        } catch (InterruptedException | InterruptedIOException | IOError _) {
            // Ctrl-C leaves the pager, as q does.
        } finally {
            terminal.handle(Terminal.Signal.INT, cancel);
            Thread.interrupted();
        }
    }

    private void pipe(ResultText text, String program) throws IOException, Failure {
        ProcessBuilder builder =
                new ProcessBuilder("sh", "-c", program).inheritIO().redirectInput(ProcessBuilder.Redirect.PIPE);
        builder.environment().putIfAbsent("LESS", "-RS");
        Process pager = builder.start();
        try (OutputStream input = pager.getOutputStream()) {
            text.transferTo(input);
        } catch (IOException _) {
            // The user has left the pager before the end.
        }
        int status = pager.onExit().join().exitValue();
        if (status != 0 && !shell.cancellation().isCancelled()) {
            throw new Failure(
                    "the pager " + program + " ended with status " + status + "; check PAGER, or !set pager false");
        }
    }
}
