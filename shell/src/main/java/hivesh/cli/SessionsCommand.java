package hivesh.cli;

import hivesh.config.FileErrors;
import hivesh.connect.Destination;
import hivesh.result.TerminalText;
import hivesh.run.ExitCode;
import hivesh.run.Failure;
import hivesh.run.Shell;
import hivesh.session.SavedSession;
import hivesh.session.SessionStore;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "sessions", description = "List the detached sessions.")
final class SessionsCommand implements Subcommand {
    private static final int STATEMENT_WIDTH = 40;

    static List<SavedSession> detached(Invocation invocation) throws Failure {
        try {
            return new SessionStore(invocation.workspace().directories()).detached();
        } catch (IOException e) {
            throw new Failure(ExitCode.USAGE, "cannot read the saved sessions: " + FileErrors.reason(e));
        }
    }

    @Override
    public ExitCode run(Invocation invocation) throws Failure {
        List<SavedSession> sessions = detached(invocation);
        Shell shell = invocation.batchShell();
        if (sessions.isEmpty()) {
            shell.messages().info("No detached sessions.");
        } else {
            shell.printTable(
                    List.of("id", "server", "detached", "statement"),
                    sessions.stream().map(SessionsCommand::row).toList());
        }
        return ExitCode.OK;
    }

    private static List<String> row(SavedSession session) {
        String statement = session.statement().replaceAll("\\s+", " ");
        String shown = TerminalText.cut(statement, STATEMENT_WIDTH);
        String when = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm")
                .format(Instant.parse(session.detachedAt()).atZone(ZoneId.systemDefault()));
        return List.of(
                session.id(),
                session.connection().equals(Destination.SANDBOX) ? Destination.SANDBOX : session.address(),
                when,
                shown.equals(statement) ? statement : shown + "...");
    }
}
