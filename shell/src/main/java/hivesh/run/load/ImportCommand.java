package hivesh.run.load;

import hivesh.catalog.Catalog;
import hivesh.catalog.Table;
import hivesh.config.Choices.LocalFiles;
import hivesh.config.FileErrors;
import hivesh.config.Setting;
import hivesh.load.ClientFiles;
import hivesh.load.LineTable;
import hivesh.load.LoadException;
import hivesh.load.Locator;
import hivesh.load.Origin;
import hivesh.load.Server;
import hivesh.load.Spool;
import hivesh.load.csv.CsvFile;
import hivesh.load.csv.Import;
import hivesh.run.Arguments;
import hivesh.run.Command;
import hivesh.run.Failure;
import hivesh.run.Job;
import hivesh.run.Messages;
import hivesh.run.ProgressDisplay;
import hivesh.run.Shell;
import hivesh.session.SessionException;
import hivesh.session.SessionException.Kind;
import hivesh.sql.CommandLine;
import hivesh.sql.Statement;
import hivesh.sql.syntax.TableName;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** {@code !import FILE TABLE}. The whole file is checked before anything is sent, and one statement writes the table. */
public final class ImportCommand implements Delivery.Recipient {
    private final Shell shell;
    private final Server server;
    private final Import rows;
    private final long count;

    private ImportCommand(Shell shell, Server server, Import rows, long count) {
        this.shell = shell;
        this.server = server;
        this.rows = rows;
        this.count = count;
    }

    public static Command command() {
        return new Command(
                "import",
                "FILE TABLE [--skip COLUMN...]",
                "Add a CSV or TSV file's rows to a table, or make a table of them",
                ImportCommand::run);
    }

    private static void run(CommandLine line, Shell shell) throws Failure, SessionException {
        List<String> words = Arguments.words(line, 2, Integer.MAX_VALUE, shell);
        if (words.size() > 2 && (words.size() == 3 || !words.get(2).equals("--skip"))) {
            throw Arguments.usage(line, shell);
        }
        Server server = new Server(shell.session(), shell.cancellation());
        TableName name = TableNames.of(words.get(1), shell);
        Optional<Table> table = new Catalog(server).table(name);
        try (CsvFile csv =
                        CsvFile.open(shell.path(words.get(0)), shell.settings().get(Setting.ENCODING));
                Spool checked = new Spool()) {
            Import rows = new Import(csv, name, table, words.stream().skip(3).toList());
            long count;
            try (ProgressDisplay _ = shell.messages().progress("Checking the rows")) {
                Writer out = checked.writer();
                count = rows.write(out, shell.cancellation());
                out.flush();
            }
            if (!rows.unfilled().isEmpty()) {
                shell.messages().warning("not in the file, and so NULL: " + String.join(", ", rows.unfilled()));
            }
            if (rows.nullsKeptAsText() > 0) {
                shell.messages()
                        .warning("string columns keep NULL and \\N as text; cells with one of them: "
                                + rows.nullsKeptAsText());
            }
            if (csv.emptyRows() > 0) {
                shell.messages()
                        .warning("skipped " + rows(csv.emptyRows())
                                + " with nothing in any cell; \"\" is an empty value");
            }
            new ImportCommand(shell, server, rows, count).send(words.get(0), checked);
            shell.messages()
                    .info("Imported " + rows(count) + " into " + (table.isEmpty() ? "the new table " : "") + name
                            + ".");
        } catch (LoadException e) {
            throw new Failure(e.getMessage());
        } catch (IOException e) {
            throw new Failure("cannot write a temporary file: " + FileErrors.reason(e));
        }
    }

    private static String rows(long count) {
        return count + (count == 1 ? " row" : " rows");
    }

    private void send(String written, Spool checked) throws Failure, IOException, LoadException, SessionException {
        if (count == 0) {
            loadAndWrite(_ -> {});
            return;
        }
        // The rows get a name on disk only where the server reads them there, and only while it does.
        Path handover = Files.createTempFile("hivesh-import", ".txt");
        handover.toFile().deleteOnExit();
        try {
            if (new Locator(server, LocalFiles.CLIENT).locate(ClientFiles.of(written, handover))
                    instanceof Origin.ServerDisk(String path)) {
                try (InputStream in = checked.open();
                        OutputStream out = Files.newOutputStream(handover)) {
                    in.transferTo(out);
                }
                loadAndWrite(lines -> {
                    lines.copyFromServerDisk(path);
                    Files.delete(handover);
                });
                return;
            }
        } finally {
            Files.deleteIfExists(handover);
        }
        new Delivery(shell, written, List.of(checked)).to(this, Optional.empty());
    }

    private interface Step {
        void run(LineTable lines) throws IOException, LoadException, SessionException;
    }

    private void loadAndWrite(Step filling) throws Failure, SessionException {
        LineTable lines = LineTable.create(server);
        boolean inUse = false;
        try {
            prepare(filling, lines);
            takeTable(lines, true);
        } catch (Failure e) {
            inUse = Delivery.mayStillRun(e);
            throw e;
        } finally {
            if (!inUse) {
                lines.close();
            }
        }
    }

    /** These steps write only temporary tables, so however one ends, the target's state is known. */
    private void prepare(Step step, LineTable lines) throws Failure, SessionException {
        try (ProgressDisplay _ = shell.messages().progress("Checking the rows on the server")) {
            step.run(lines);
        } catch (SessionException e) {
            shell.cancellation().check();
            throw new SessionException(Kind.FAILED, "nothing was imported: " + e.getMessage(), e.serverTrace());
        } catch (LoadException e) {
            throw new Failure(e.getMessage());
        } catch (IOException e) {
            throw new Failure("cannot remove a temporary file: " + FileErrors.reason(e));
        }
    }

    @Override
    public void takeDirectory(String location) throws Failure, SessionException {
        loadAndWrite(lines -> lines.takeStaged(location));
    }

    @Override
    public void takeTable(LineTable staged, boolean keptNames) throws Failure, SessionException {
        if (count > 0) {
            prepare(lines -> rows.rehearse(server, lines), staged);
        }
        // Hive counts the rows of a lateral view twice.
        try (Messages.Hush _ = shell.messages().hush()) {
            shell.run(Job.of(Statement.of(rows.statement(staged)))
                    .withSettings(Map.of(
                            "hive.exec.dynamic.partition", "true", "hive.exec.dynamic.partition.mode", "nonstrict"))
                    .undetachable());
        } catch (Failure e) {
            // Its place is the command, not a statement that the user never wrote.
            throw new Failure(e.exitCode(), e.getMessage(), null, e.getCause());
        }
    }
}
