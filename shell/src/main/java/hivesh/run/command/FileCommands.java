package hivesh.run.command;

import hivesh.config.Directories;
import hivesh.config.FileErrors;
import hivesh.config.SavedSettings;
import hivesh.run.Command;
import hivesh.run.Failure;
import hivesh.run.Guard;
import hivesh.run.Shell;
import hivesh.sql.CommandLine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Commands that keep something of a session in a file. */
public final class FileCommands {
    private FileCommands() {}

    public static List<Command> all() {
        return List.of(
                new Command(
                        "record",
                        "[FILE]",
                        "Copy results to a file; without one, stop",
                        (line, shell) -> toggle(line, shell, shell.transcript()::recordResults)),
                new Command(
                        "script",
                        "[FILE]",
                        "Copy statements to a file; without one, stop",
                        (line, shell) -> toggle(line, shell, shell.transcript()::recordStatements)),
                new Command("save", "", "Keep the settings, and the connection for -r", (line, shell) -> save(shell)));
    }

    private interface Recorder {
        void recordTo(@Nullable Path file) throws IOException;
    }

    private static void toggle(CommandLine line, Shell shell, Recorder recorder) throws Failure {
        Path file = line.arguments().text().isEmpty()
                ? null
                : shell.path(line.arguments().text());
        if (file != null) {
            Guard.confirmReplacing(file, line.span(), shell);
        }
        try {
            recorder.recordTo(file);
        } catch (IOException e) {
            throw new Failure(
                    "cannot write " + Objects.requireNonNullElse(file, "the recording") + ": " + FileErrors.reason(e));
        }
        shell.messages().info(file == null ? "Stopped recording." : "Recording to " + file + ".");
    }

    private static void save(Shell shell) throws Failure {
        Directories directories = shell.workspace().directories();
        try {
            SavedSettings.write(
                    directories, shell.settings(), shell.connection().login());
        } catch (IOException e) {
            throw new Failure("cannot write " + SavedSettings.path(directories) + ": " + FileErrors.reason(e));
        }
        shell.messages().info("Saved to " + SavedSettings.path(directories) + ".");
    }
}
