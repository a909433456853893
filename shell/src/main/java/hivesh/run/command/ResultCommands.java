package hivesh.run.command;

import static java.util.Objects.requireNonNull;

import hivesh.config.ConfigException;
import hivesh.config.FileErrors;
import hivesh.config.Setting;
import hivesh.config.Settings;
import hivesh.result.ExportFormat;
import hivesh.result.FormulaGuard;
import hivesh.run.Arguments;
import hivesh.run.Command;
import hivesh.run.ExitCode;
import hivesh.run.Failure;
import hivesh.run.Guard;
import hivesh.run.Job;
import hivesh.run.LastResult;
import hivesh.run.ResultView;
import hivesh.run.RowSource;
import hivesh.run.Shell;
import hivesh.session.SessionException;
import hivesh.sql.CommandLine;
import hivesh.sql.Effect;
import hivesh.sql.Span;
import hivesh.sql.Statement;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Showing a result again, and saving one. */
public final class ResultCommands {
    private static final Pattern FILE_THEN_REST = Pattern.compile(
            "(?<before>--exact\\s+)?(?<file>'[^']*'|\"[^\"]*\"|\\S+)(?<after>[ \t]+--exact(?!\\S))?\\s*");

    private ResultCommands() {}

    public static List<Command> all() {
        return List.of(
                new Command(
                        "last", "[FORMAT]", "Show the last result again, in any output format", ResultCommands::last),
                new Command(
                        "export",
                        "FILE [--exact] [STATEMENT;]",
                        "Save a whole result as .csv, .tsv, .jsonl, .md or .xlsx",
                        ResultCommands::export));
    }

    private static void last(CommandLine line, Shell shell) throws Failure, SessionException {
        List<String> words = Arguments.words(line, 0, 1, shell);
        try {
            Settings settings =
                    words.isEmpty() ? shell.settings() : shell.settings().with(Setting.OUTPUT_FORMAT, words.getFirst());
            shell.hook(LastResult.class).replay(shell, rows -> shell.frontend().show(rows, settings, shell));
        } catch (ConfigException e) {
            throw new Failure(String.valueOf(e.getMessage()));
        }
    }

    private static void export(CommandLine line, Shell shell) throws Failure, SessionException {
        Span arguments = line.arguments();
        Matcher name = FILE_THEN_REST.matcher(arguments.text());
        if (!name.lookingAt()) {
            throw Arguments.usage(line, shell);
        }
        Path file = shell.path(name.group("file")).toAbsolutePath();
        ExportFormat format = ExportFormat.of(file)
                .orElseThrow(
                        () -> new Failure(
                                "the file's name must end in .csv, .tsv, .jsonl, .md or .xlsx, and be in quotes if it has blanks"));
        if (Files.isDirectory(file)
                || !Files.isWritable(Files.exists(file) ? file : requireNonNull(file.getParent()))) {
            throw new Failure("cannot write " + file + ": its folder is missing, or it is no file that you may write");
        }
        Guard.confirmReplacing(file, line.span(), shell);
        FormulaGuard guard = new FormulaGuard(name.group("before") == null && name.group("after") == null);
        LastResult.Use save = rows -> ResultView.Shown.all(save(rows, format, guard, file, shell));
        if (name.end() == arguments.text().length()) {
            shell.hook(LastResult.class).replay(shell, save);
            return;
        }
        Job job =
                Job.of(new Statement(arguments.part(name.end(), arguments.text().length())));
        if (job.effect(shell.session()) != Effect.READ) {
            throw new Failure("!export takes a query that only reads, with all its variables set");
        }
        shell.run(job.undetachable().withView((execution, _) -> save.accept(RowSource.of(execution))));
    }

    /** The file appears, or changes, only once every row is in it. */
    private static long save(RowSource rows, ExportFormat format, FormulaGuard guard, Path file, Shell shell)
            throws Failure, SessionException {
        try {
            boolean exists = Files.exists(file);
            Path target = exists ? file.toRealPath() : file;
            Path draft = Files.createFile(target.resolveSibling(".hivesh-export-" + System.nanoTime()));
            draft.toFile().deleteOnExit();
            try {
                if (exists) {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
                }
                long count;
                try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft))) {
                    count = rows.drainTo(format.printer(shell.settings(), rows.columns(), guard, out));
                }
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
                shell.messages().info("Wrote " + file + ".");
                guard.report().ifPresent(shell.messages()::notice);
                return count;
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new Failure(ExitCode.FAILED, file + " was not written: " + FileErrors.reason(e), null, e);
        }
    }
}
