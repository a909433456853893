package hivesh.run.load;

import hivesh.catalog.Catalog;
import hivesh.catalog.Table;
import hivesh.config.Choices.LoadEngine;
import hivesh.config.Choices.LocalFiles;
import hivesh.config.Setting;
import hivesh.load.ClientFiles;
import hivesh.load.LineTable;
import hivesh.load.LoadException;
import hivesh.load.LoadStatement;
import hivesh.load.Locator;
import hivesh.load.Origin;
import hivesh.load.Payload;
import hivesh.load.Server;
import hivesh.run.ExitCode;
import hivesh.run.Failure;
import hivesh.run.Job;
import hivesh.run.Shell;
import hivesh.run.StatementHook;
import hivesh.session.SessionException;
import hivesh.session.SessionException.Kind;
import hivesh.sql.syntax.TableName;
import java.util.List;
import java.util.Optional;

/** One {@code LOAD DATA LOCAL}: finds its files, sends them if only this machine has them, and runs it on MapReduce. */
final class LocalLoad implements Delivery.Recipient {
    private static final String ANYWHERE = "on this machine or on the server";

    private final Shell shell;
    private final Job job;
    private final StatementHook.Next next;
    private final LoadStatement load;
    private final Server server;

    LocalLoad(Shell shell, Job job, StatementHook.Next next, LoadStatement load) throws Failure {
        this.shell = shell;
        this.job = job;
        this.next = next;
        this.load = load;
        this.server = new Server(shell.session(), shell.cancellation());
    }

    void run() throws Failure, SessionException {
        LocalFiles mode = shell.settings().get(Setting.LOCAL_FILES);
        Locator locator = new Locator(server, mode);
        try {
            if (mode == LocalFiles.SERVER) {
                requireFiles(locator, "on the server");
                locator.requireDistinctNames(load.path(), List.of());
                execute(job);
                return;
            }
            ClientFiles client =
                    ClientFiles.forLoad(load.path(), shell.workspace().directories());
            if (locator.locate(load, client) instanceof Origin.ServerDisk disk) {
                if (client.files().isEmpty()) {
                    requireFiles(locator, ANYWHERE);
                }
                locator.requireDistinctNames(disk.path(), client.files());
                fromServerDisk(disk.path(), client);
            } else {
                client.requirePlain();
                new Delivery(shell, client.written(), Payload.of(client.files())).to(this, textObstacle());
            }
        } catch (LoadException e) {
            throw new Failure(e.getMessage());
        }
    }

    @Override
    public void takeDirectory(String location) throws Failure, SessionException {
        execute(job.withSql(load.fromStaging(location)).undetachable());
    }

    @Override
    public void takeTable(LineTable staged, boolean keptNames) throws Failure, SessionException {
        if (!keptNames && target().isBucketed()) {
            throw new Failure("nothing was loaded: the server would not let the files keep their names, and Hive could"
                    + " take their new ones for bucket numbers; load them into a plain table and INSERT from there");
        }
        try {
            takeDirectory(staged.location());
        } catch (SessionException e) {
            if (e.kind() == Kind.FAILED && e.getMessage().matches("(?s).*Permission denied.*_URI.*")) {
                throw new Failure(
                        ExitCode.FAILED,
                        e.getMessage()
                                + "\nHive lets you load only files of your own, and those sent over SQL belong to the server; !import needs no such right.",
                        null,
                        e);
            }
            throw e;
        }
    }

    private void requireFiles(Locator locator, String where) throws Failure, SessionException {
        if (locator.wouldLoadNothing(load)) {
            throw new Failure(noMatch(where));
        }
    }

    private String noMatch(String where) {
        return "no file matches " + load.path() + " " + where;
    }

    private void fromServerDisk(String path, ClientFiles client) throws Failure, SessionException {
        try {
            execute(path.equals(load.path()) ? job : job.withSql(load.fromServerDisk(path)));
        } catch (SessionException e) {
            if (client.files().isEmpty()
                    && e.getMessage().contains("No files matching path")
                    && !load.path().contains("${")) {
                throw new SessionException(Kind.FAILED, noMatch(ANYWHERE), e.serverTrace());
            }
            throw e;
        }
    }

    /** Why the target cannot take files that went over SQL, which end each in a line feed. */
    private Optional<String> textObstacle() throws Failure, SessionException {
        Table table = target();
        boolean readsLines = (table.isText() || !table.isPlainFiles() || load.namesInputFormat())
                && !table.parameters().containsKey("textinputformat.record.delimiter");
        return readsLines
                ? Optional.empty()
                : Optional.of("only lines of text can go over SQL, and " + table.name() + " is not stored as such");
    }

    private Table target() throws Failure, SessionException {
        return new Catalog(server)
                .table(TableName.ofDotted(load.table()))
                .orElseThrow(() -> new Failure("there is no table " + load.table() + ", or you may not describe it"));
    }

    private void execute(Job load) throws Failure, SessionException {
        if (shell.settings().get(Setting.LOAD_ENGINE) == LoadEngine.KEEP || !server.isOnTez(load.overlay())) {
            next.run(load);
        } else if (server.allowsMr()) {
            shell.messages().info("Loading on MR; the session stays on Tez.");
            next.run(load.withSettings(Server.ON_MR));
        } else {
            shell.messages().info("The server refuses MR, so the load runs on Tez.");
            next.run(load);
        }
    }
}
