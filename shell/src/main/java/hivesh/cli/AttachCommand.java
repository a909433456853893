package hivesh.cli;

import hivesh.connect.ConnectOptions;
import hivesh.connect.Destination;
import hivesh.run.ExitCode;
import hivesh.run.Failure;
import hivesh.run.PipedScript;
import hivesh.run.Shell;
import hivesh.session.SavedSession;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "attach", description = "Pick up a detached session, with its running statement and temporary tables.")
final class AttachCommand implements Subcommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "ID",
            description = "From hivesh sessions; a prefix is enough, and with one session none is needed")
    private String id = "";

    @Override
    public boolean connects() {
        return true;
    }

    @Override
    public ExitCode run(Invocation invocation) throws Failure {
        SavedSession saved = choose(SessionsCommand.detached(invocation));
        ConnectOptions options = login(saved, invocation.connection());
        if (!invocation.workspace().streams().inputIsTerminal()) {
            return Batch.run(invocation, shell -> {
                shell.connection().attach(saved, options);
                resume(saved, shell);
                new PipedScript(invocation.workspace().streams().in(), shell).run();
            });
        }
        return Prompt.run(invocation, (shell, repl) -> {
            shell.connection().attach(saved, options);
            repl.perform(() -> resume(saved, shell));
        });
    }

    private static void resume(SavedSession saved, Shell shell) throws Failure {
        shell.messages().info("Attached to session " + saved.id() + " on " + saved.address() + ".");
        if (!saved.statement().isEmpty()) {
            shell.messages().info(saved.statement());
            shell.resume(saved);
        }
    }

    private SavedSession choose(List<SavedSession> sessions) throws Failure {
        List<SavedSession> matches =
                sessions.stream().filter(session -> session.id().startsWith(id)).toList();
        if (matches.size() == 1) {
            return matches.getFirst();
        }
        if (sessions.isEmpty()) {
            throw new Failure(ExitCode.USAGE, "there are no detached sessions");
        }
        String ids = sessions.stream().map(SavedSession::id).collect(Collectors.joining(", "));
        throw new Failure(ExitCode.USAGE, "name one of the detached sessions: " + ids);
    }

    /** No password was saved, so it comes from where it came before, or from the user. */
    private static ConnectOptions login(SavedSession saved, ConnectOptions given) {
        ConnectOptions options =
                given.has(ConnectOptions.Key.USER) || saved.user().isEmpty()
                        ? given
                        : given.with(ConnectOptions.Key.USER, saved.user());
        if (options.namesServer() || saved.connection().equals("default")) {
            return options;
        }
        if (saved.connection().equals(Destination.SANDBOX)) {
            return options.with(ConnectOptions.Key.SANDBOX, "");
        }
        if (saved.connection().startsWith(Destination.PROFILE)) {
            return options.with(ConnectOptions.Key.PROFILE, saved.connection().substring(Destination.PROFILE.length()));
        }
        boolean ask = saved.needsSecret()
                && !options.has(ConnectOptions.Key.PASSWORD)
                && !options.has(ConnectOptions.Key.PASSWORD_FILE);
        return (ask ? options.with(ConnectOptions.Key.ASK_PASSWORD, "") : options)
                .with(ConnectOptions.Key.URL, saved.url());
    }

    @Override
    public List<String> choices(Invocation invocation) throws Failure {
        return SessionsCommand.detached(invocation).stream()
                .map(SavedSession::id)
                .toList();
    }
}
