package hivesh.run.command;

import hivesh.connect.ConnectFailure;
import hivesh.connect.ConnectOptions;
import hivesh.connect.PropertyFile;
import hivesh.run.Arguments;
import hivesh.run.Command;
import hivesh.run.Failure;
import hivesh.run.Shell;
import hivesh.sql.CommandLine;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Opening, closing and leaving sessions. */
public final class ConnectionCommands {
    private ConnectionCommands() {}

    public static List<Command> all() {
        return List.of(
                new Command(
                        "connect",
                        "URL|PROFILE [USER [PASSWORD]]",
                        "Close this session and open another",
                        ConnectionCommands::connect),
                new Command("open", "URL|PROFILE [USER [PASSWORD]]", "", ConnectionCommands::connect),
                new Command(
                        "reconnect",
                        "",
                        "Start a fresh session on the same server",
                        (line, shell) -> shell.connection().reopen()),
                new Command("properties", "FILE", "Connect as a properties file says", ConnectionCommands::properties),
                new Command(
                        "close",
                        "",
                        "Close the session",
                        (line, shell) -> shell.connection().close()),
                new Command(
                        "closeall", "", "", (line, shell) -> shell.connection().close()),
                new Command(
                        "detach",
                        "",
                        "Leave; the session stays for hivesh attach",
                        (line, shell) -> shell.connection().detach()));
    }

    private static void connect(CommandLine line, Shell shell) throws Failure {
        // Beeline takes a driver's class name last.
        List<String> words = Arguments.words(line, 1, 4, shell);
        Map<ConnectOptions.Key, String> given = new EnumMap<>(ConnectOptions.Key.class);
        boolean profile = shell.workspace().config().profiles().containsKey(words.get(0));
        given.put(profile ? ConnectOptions.Key.PROFILE : ConnectOptions.Key.URL, words.get(0));
        if (words.size() > 1) {
            given.put(ConnectOptions.Key.USER, words.get(1));
        }
        if (words.size() > 2) {
            given.put(ConnectOptions.Key.PASSWORD, words.get(2));
        } else if (words.size() == 2 && shell.frontend().isInteractive()) {
            given.put(ConnectOptions.Key.ASK_PASSWORD, "");
        }
        open(given, shell);
    }

    private static void properties(CommandLine line, Shell shell) throws Failure {
        try {
            open(PropertyFile.read(shell.path(line.arguments().text())), shell);
        } catch (ConnectFailure e) {
            throw Failure.of(e);
        }
    }

    private static void open(Map<ConnectOptions.Key, String> given, Shell shell) throws Failure {
        shell.connection().open(shell.connection().options().instead(given));
        shell.messages().info("Connected to " + shell.session().endpoint().address() + ".");
    }
}
