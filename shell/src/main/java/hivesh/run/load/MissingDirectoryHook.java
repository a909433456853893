package hivesh.run.load;

import hivesh.catalog.health.Repairs;
import hivesh.config.Choices.MissingPartitions;
import hivesh.config.Setting;
import hivesh.load.MissingDirectories;
import hivesh.load.Server;
import hivesh.run.ExitCode;
import hivesh.run.Failure;
import hivesh.run.Job;
import hivesh.run.LastResult;
import hivesh.run.Shell;
import hivesh.run.StatementHook;
import hivesh.session.SessionException;
import hivesh.sql.Effect;
import hivesh.sql.syntax.TableName;
import java.util.stream.Collectors;

/** Names the partitions without a directory that Tez failed for, and rescues a read where that is wanted. */
public final class MissingDirectoryHook implements StatementHook {
    @Override
    public void around(Job job, Shell shell, Next next) throws Failure, SessionException {
        try {
            next.run(job);
        } catch (SessionException failure) {
            if (!MissingDirectories.caused(failure)) {
                throw failure;
            }
            Server server = new Server(shell.session(), shell.cancellation());
            if (!server.isOnTez(job.overlay())) {
                throw failure;
            }
            MissingDirectories missing =
                    MissingDirectories.find(job.sql(), failure, server).orElseThrow(() -> failure);
            boolean reads = job.effect(shell.session()) == Effect.READ;
            // Only a person who watches the rows come also sees the warning.
            boolean maySkip = shell.settings().get(Setting.MISSING_PARTITIONS) == MissingPartitions.SKIP
                    || (shell.frontend().isInteractive()
                            && job.view() == null
                            && !shell.transcript().isRecordingResults());
            if (!reads || !maySkip || !server.allowsMr()) {
                String why = reads
                        ? (maySkip
                                ? "The server refuses MR, which would skip them."
                                : "To read the other partitions alone, use --missing-partitions=skip.")
                        : "The statement was not run again on MR, which would write incomplete data without a word.";
                throw new Failure(
                        ExitCode.FAILED, describe(missing) + "\n" + why + "\n" + repair(missing), null, failure);
            }
            shell.messages()
                    .warning(describe(missing)
                            + "\nRunning the query again on MR, where those partitions contribute no rows."
                            + " To repair: !doctor "
                            + missing.partitions().keySet().stream()
                                    .map(TableName::toString)
                                    .collect(Collectors.joining(" ")));
            next.run(job.withSettings(Server.ON_MR));
            shell.hook(LastResult.class).forgetRows();
        }
    }

    private static String describe(MissingDirectories missing) {
        return missing.partitions().entrySet().stream()
                .map(table -> table.getKey() + " has no directory for " + Repairs.some(table.getValue()))
                .collect(Collectors.joining("\n", "Tez failed because ", ""));
    }

    private static String repair(MissingDirectories missing) {
        return missing.repairs().isEmpty()
                ? "Restore the data, or make the directory again."
                : "Restore the data, or if it is gone for good, run:\n  " + String.join(";\n  ", missing.repairs())
                        + ";";
    }
}
