package hivesh.run;

import hivesh.config.Settings;
import hivesh.connect.ConnectFailure;
import hivesh.result.Printers;
import hivesh.result.Screen;
import hivesh.session.SessionException;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;

/** What differs between the prompt and a batch run. */
public interface Frontend {
    /** Whether a person is there to answer questions. */
    boolean isInteractive();

    /** Standard output, unbuffered. It carries results only. */
    OutputStream out();

    Screen screen(Settings settings);

    /** Where {@link #say} writes. */
    Screen messageScreen(Settings settings);

    /** Writes text, as it is, to standard error. May be called from any thread. */
    void say(String text);

    /** Asks a question whose safe answer is no, which is the answer where nobody can be asked. */
    boolean confirm(String question);

    String askPassword(String question) throws ConnectFailure;

    /** Runs a program on the user's streams, and returns its exit status. */
    int runProgram(ProcessBuilder program) throws IOException;

    /** What was typed, oldest first. */
    default List<String> history() {
        return List.of();
    }

    /** Drops the names that were cached for completion. */
    default void forgetMetadata() {}

    /** What {@code !help} says about keys. */
    default String keyHelp() {
        return "";
    }

    /** How results are shown, unless a job brings a view of its own. */
    default ResultView view() {
        return ResultView.PRINT;
    }

    /** Shows rows under these settings, as the frontend's own view would. */
    default ResultView.Shown show(RowSource rows, Settings settings, Shell shell)
            throws IOException, SessionException, Failure {
        return ResultView.Shown.all(
                rows.drainTo(Printers.create(settings, rows.columns(), shell.screen(), shell.out())));
    }

    /** The server has finished with a statement, well or badly. Its result is yet to be shown. */
    default void statementEnded(String sql, Duration elapsed, Settings settings) {}
}
