package hivesh.run.command;

import hivesh.config.ConfigException;
import hivesh.config.Setting;
import hivesh.result.TerminalText;
import hivesh.run.Arguments;
import hivesh.run.Command;
import hivesh.run.Failure;
import hivesh.run.Shell;
import hivesh.sql.Assignment;
import hivesh.sql.CommandLine;
import java.util.List;
import java.util.stream.IntStream;

/** Help, settings, scripts and leaving. */
public final class BasicCommands {
    private BasicCommands() {}

    public static List<Command> all() {
        return List.of(
                new Command("help", "[COMMAND]", "List the commands", BasicCommands::help),
                new Command("?", "[COMMAND]", "", BasicCommands::help),
                new Command("quit", "", "Close the session and leave", (line, shell) -> shell.end()),
                new Command("exit", "", "", (line, shell) -> shell.end()),
                new Command("set", "[NAME [VALUE]]", "Show or change hivesh's settings", BasicCommands::set),
                new Command(
                        "run",
                        "FILE",
                        "Run a script, as source FILE; does",
                        (line, shell) -> shell.scripts()
                                .runFile(shell.path(line.arguments().text()))),
                new Command("history", "", "List what was typed at the prompt", BasicCommands::history),
                new Command(
                        "rehash",
                        "",
                        "Read the names for completion anew",
                        (line, shell) -> shell.frontend().forgetMetadata()),
                new Command("sh", "COMMAND", "Run a shell command", ShCommand::run));
    }

    private static void help(CommandLine line, Shell shell) throws Failure {
        List<String> words = Arguments.words(line, 0, 1, shell);
        List<Command> commands = words.isEmpty()
                ? shell.commands().all().stream()
                        .filter(command -> !command.help().isEmpty())
                        .toList()
                : List.of(shell.commands().find(words.get(0).replace("!", "")));
        shell.print(columns(commands.stream()
                .map(command -> List.of(command.usage(), command.help()))
                .toList()));
        if (words.isEmpty()) {
            shell.print(shell.frontend().keyHelp());
        }
    }

    private static void set(CommandLine line, Shell shell) throws Failure {
        List<String> words = Arguments.words(line, 0, 2, shell);
        try {
            if (words.size() == 2) {
                shell.set(Setting.named(words.get(0)), words.get(1));
            } else if (words.size() == 1 && words.get(0).contains("=")) {
                Assignment assignment =
                        Assignment.parse(words.get(0)).orElseThrow(() -> new Failure("a name is needed before the ="));
                shell.set(Setting.named(assignment.key()), assignment.value());
            } else {
                List<Setting<?>> shown = words.isEmpty()
                        ? Setting.all().stream()
                                .filter(setting -> !setting.help().isEmpty())
                                .toList()
                        : List.of(Setting.named(words.get(0)));
                shell.print(columns(shown.stream()
                        .map(setting -> List.of(
                                setting.name() + " "
                                        + TerminalText.printable(
                                                shell.settings().text(setting)),
                                setting.help()))
                        .toList()));
            }
        } catch (ConfigException e) {
            throw new Failure(String.valueOf(e.getMessage()));
        }
    }

    /** Two columns, in which an overlong first cell gets a line to itself. */
    private static String columns(List<List<String>> rows) {
        int width = Math.min(
                        26,
                        rows.stream().mapToInt(row -> row.get(0).length()).max().orElse(0))
                + 2;
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            int gap = width - row.get(0).length();
            text.append((row.get(0) + (gap >= 2 ? " ".repeat(gap) : "\n" + " ".repeat(width)) + row.get(1))
                            .stripTrailing())
                    .append('\n');
        }
        return text.toString();
    }

    private static void history(CommandLine line, Shell shell) throws Failure {
        List<String> entries = shell.frontend().history();
        shell.print(columns(IntStream.range(0, entries.size())
                .mapToObj(i -> List.of(
                        String.valueOf(i + 1),
                        TerminalText.printable(entries.get(i).replaceAll("\\s+", " "))))
                .toList()));
    }
}
