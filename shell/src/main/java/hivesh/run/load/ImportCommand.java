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
import hivesh.load.csv.CsvFile;
import hivesh.load.csv.Import;
import hivesh.run.Arguments;
import hivesh.run.Command;
import hivesh.run.Failure;
import hivesh.run.Job;
import hivesh.run.ProgressDisplay;
import hivesh.run.Shell;
import hivesh.session.SessionException;
import hivesh.sql.CommandLine;
import hivesh.sql.Statement;
import hivesh.sql.syntax.TableName;
import java.io.IOException;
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

    private ImportCommand(Shell shell, Server server, Import rows) {
        this.shell = shell;
        this.server = server;
        this.rows = rows;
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
                CsvFile.open(shell.path(words.get(0)), shell.settings().get(Setting.ENCODING))) {
            Import rows = new Import(csv, name, table, words.stream().skip(3).toList());
            Path checked = Files.createTempFile("hivesh-import", ".txt");
            try {
                long count;
                try (Writer out = Files.newBufferedWriter(checked);
                        ProgressDisplay _ = shell.messages().progress("Checking the rows")) {
                    count = rows.write(out, shell.cancellation());
                }
                if (!rows.unfilled().isEmpty()) {
                    shell.messages().warning("not in the file, and so NULL: " + String.join(", ", rows.unfilled()));
                }
                new ImportCommand(shell, server, rows).send(ClientFiles.of(words.get(0), checked), count);
                shell.messages()
                        .info("Imported " + count + (count == 1 ? " row" : " rows") + " into "
                                + (table.isEmpty() ? "the new table " : "") + name + ".");
            } finally {
                Files.delete(checked);
            }
        } catch (LoadException e) {
            throw new Failure(e.getMessage());
        } catch (IOException e) {
            throw new Failure("cannot write a temporary file: " + FileErrors.reason(e));
        }
    }

    private void send(ClientFiles checked, long count) throws Failure, LoadException, SessionException {
        if (count == 0) {
            loadAndWrite(lines -> {});
        } else if (new Locator(server, LocalFiles.CLIENT).locate(checked) instanceof Origin.ServerDisk disk) {
            loadAndWrite(lines -> lines.copyFromServerDisk(disk.path()));
        } else {
            new Delivery(shell, checked).to(this, Optional.empty());
        }
    }

    private interface Filling {
        void fill(LineTable lines) throws SessionException;
    }

    private void loadAndWrite(Filling filling) throws Failure, SessionException {
        try (LineTable lines = LineTable.create(server)) {
            filling.fill(lines);
            takeTable(lines, true);
        }
    }

    @Override
    public void takeDirectory(String location) throws Failure, SessionException {
        loadAndWrite(lines -> lines.takeStaged(location));
    }

    @Override
    public void takeTable(LineTable staged, boolean keptNames) throws Failure {
        try {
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
