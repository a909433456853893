package hivesh.run.load;

import hivesh.catalog.Size;
import hivesh.config.Choices.Upload;
import hivesh.config.Setting;
import hivesh.load.HadoopCommand;
import hivesh.load.LineTable;
import hivesh.load.LoadException;
import hivesh.load.Payload;
import hivesh.load.Server;
import hivesh.load.SharedDirectory;
import hivesh.load.SqlUpload;
import hivesh.run.Failure;
import hivesh.run.ProgressDisplay;
import hivesh.run.Shell;
import hivesh.session.Progress;
import hivesh.session.SessionException;
import hivesh.session.SessionException.Kind;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import org.apache.commons.lang3.StringUtils;

/** Sends files from this machine by the best route there is, lets a recipient use them, and removes what is left. */
final class Delivery {
    /** Makes use of the files while they are staged. */
    interface Recipient {
        void takeDirectory(String location) throws Failure, SessionException;

        void takeTable(LineTable staged, boolean keptNames) throws Failure, SessionException;
    }

    private final Shell shell;
    private final String written;
    private final List<Payload> files;
    private final Server server;

    /** {@code written} is what the user calls the files. */
    Delivery(Shell shell, String written, List<Payload> files) throws Failure {
        this.shell = shell;
        this.written = written;
        this.files = files;
        this.server = new Server(shell.session(), shell.cancellation());
    }

    /** {@code sqlObstacle} is the recipient's own reason, if any, not to take what went over SQL. */
    void to(Recipient recipient, Optional<String> sqlObstacle) throws Failure, LoadException, SessionException {
        SharedDirectory directory;
        try {
            directory = openDirectory();
        } catch (LoadException e) {
            overSql(recipient, sqlObstacle, e.getMessage());
            return;
        }
        boolean inUse = false;
        try {
            fill(directory);
            try {
                recipient.takeDirectory(directory.location());
            } catch (SessionException e) {
                inUse = mayStillRun(e);
                throw e;
            }
        } finally {
            // An overwrite that is still running has perhaps deleted the old files, and must find the new ones.
            if (inUse) {
                shell.messages().warning("once the load has ended, remove its staging with: " + directory.removal());
            } else {
                remove(directory);
            }
        }
    }

    /** Whether a write that ended so may still be reading what was staged for it. */
    static boolean mayStillRun(Exception e) {
        return (e instanceof Failure ? e.getCause() : e) instanceof SessionException cause
                && cause.kind() == Kind.OUTCOME_UNKNOWN;
    }

    /** @throws LoadException if there is no command that reaches the server's file system */
    SharedDirectory openDirectory() throws LoadException, SessionException {
        HadoopCommand command = HadoopCommand.onPath(shell.workspace().environment())
                .orElseThrow(() -> new LoadException("there is no hdfs or hadoop command on the PATH"));
        return SharedDirectory.create(command, server);
    }

    void fill(SharedDirectory directory) throws LoadException, SessionException {
        shell.messages().info("Sending " + description() + " to the server's file system.");
        try (ProgressDisplay display = shell.messages().progress("Sending")) {
            directory.put(files, shell.cancellation(), meter(display));
        }
    }

    void remove(SharedDirectory directory) {
        if (!directory.remove()) {
            shell.messages().warning("the staged files are still there; remove them with: " + directory.removal());
        }
    }

    private void overSql(Recipient recipient, Optional<String> sqlObstacle, String noCommand)
            throws Failure, LoadException, SessionException {
        Optional<String> obstacle = sqlObstacle.isPresent() ? sqlObstacle : SqlUpload.obstacle(files);
        String situation = "the server cannot see " + written + ", and " + noCommand;
        if (obstacle.isPresent()) {
            throw new Failure(situation + "\nNothing was loaded: " + obstacle.get()
                    + ".\nRun this where hdfs reaches the cluster, or copy the data there and use LOAD DATA INPATH.");
        }
        requireConsent(situation);
        shell.messages().info("Sending " + description() + " over SQL.");
        LineTable staged = LineTable.create(server);
        boolean inUse = false;
        try {
            boolean keptNames;
            try (ProgressDisplay display = shell.messages().progress("Sending and checking")) {
                keptNames = new SqlUpload(server, files).into(staged, meter(display));
            } catch (SessionException e) {
                shell.cancellation().check();
                // Only temporary tables were written, so the target's state is known.
                throw new SessionException(
                        Kind.FAILED, "the upload failed, and nothing was loaded: " + e.getMessage(), e.serverTrace());
            }
            recipient.takeTable(staged, keptNames);
        } catch (SessionException | Failure e) {
            inUse = mayStillRun(e);
            throw e;
        } finally {
            if (!inUse) {
                staged.close();
            }
        }
    }

    private void requireConsent(String situation) throws Failure, LoadException {
        if (shell.connection().isSandbox() || shell.settings().get(Setting.UPLOAD) == Upload.SQL) {
            return;
        }
        if (!shell.frontend().isInteractive()) {
            throw new Failure(
                    situation + "\nIt can go over the SQL connection, which puts its contents in the server's logs."
                            + " Allow that with --upload=sql.");
        }
        shell.messages().notice(StringUtils.capitalize(situation) + ".");
        if (!shell.frontend()
                .confirm("Send " + description() + " over SQL? The server's logs will hold the contents.")) {
            throw new Failure("nothing was sent or loaded");
        }
    }

    private String description() throws LoadException {
        int count = files.size();
        return (count == 1 ? written : count + " files") + " (" + Size.format(Payload.size(files)) + ")";
    }

    private LongConsumer meter(ProgressDisplay display) throws LoadException {
        long total = Payload.size(files);
        AtomicLong sent = new AtomicLong();
        LongConsumer meter = more -> {
            long bytes = sent.addAndGet(more);
            String detail = Size.format(bytes) + " of " + Size.format(total);
            display.update(
                    new Progress(List.of(new Progress.Stage("Upload", (double) bytes / Math.max(1, total), detail))));
        };
        meter.accept(0);
        return meter;
    }
}
