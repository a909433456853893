package hivesh.cli;

import hivesh.config.Setting;
import hivesh.run.Command;
import hivesh.run.Commands;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The reference pages, made from the tables that the program itself reads. */
final class Reference {
    private Reference() {}

    static String settings() {
        return """
                # Settings

                Each is a flag (`--silent`, `--outputformat=csv2`), a name for `!set` (`!set outputformat csv2`) and a key in
                [`config.toml`](connections.md#profiles). Letter case and dashes in a name do not matter. Hive's own settings go
                through `SET` and `--hiveconf`.

                | Setting | Values | Default | Meaning |
                |---|---|---|---|
                """
                + Setting.all().stream()
                        .filter(setting -> !setting.help().isEmpty())
                        .map(setting -> row(
                                code(setting.name()),
                                setting.type().expected().replace("|", ", "),
                                code(setting.defaultText()),
                                setting.help()))
                        .collect(Collectors.joining())
                + "\nThese of Beeline's are accepted, and have nothing to do on Hive: "
                + Setting.all().stream()
                        .filter(setting -> setting.help().isEmpty())
                        .map(setting -> code(setting.name()))
                        .collect(Collectors.joining(", "))
                + ".\n";
    }

    static String commands() {
        StringBuilder page = new StringBuilder(
                "# Commands\n\n## At the prompt and in scripts\n\nA unique prefix is enough.\n\n| Command | Does |\n|---|---|\n");
        shellCommands().forEach(command -> page.append(row(code(command.usage()), command.help())));
        page.append(
                "\n## On the command line\n\nA command marked CONNECTION also takes the connection flags of `hivesh` itself, and every [setting](settings.md).\n");
        for (CommandSpec spec : specs()) {
            page.append("\n### `")
                    .append(synopsis(spec))
                    .append("`\n\n")
                    .append(summary(spec))
                    .append('\n');
            if (!own(spec).isEmpty()) {
                page.append("\n| Argument | Meaning |\n|---|---|\n");
                own(spec).forEach(argument -> page.append(row(code(label(argument)), help(argument))));
            }
        }
        return page.toString();
    }

    static String manPage() {
        StringBuilder page =
                new StringBuilder(".TH HIVESH 1\n.SH NAME\nhivesh \\- a shell for Apache Hive\n.SH COMMANDS\n");
        for (CommandSpec spec : specs()) {
            page.append(".SS ")
                    .append(roff(synopsis(spec)))
                    .append('\n')
                    .append(roff(summary(spec)))
                    .append('\n');
            own(spec).forEach(argument -> page.append(entry(label(argument), help(argument))));
        }
        page.append(".SH SETTINGS\nEach is also a name for !set, and a key in config.toml.\n");
        specs().getFirst().options().stream()
                .filter(option -> !option.hidden() && isSetting(option))
                .forEach(option -> page.append(entry(label(option), help(option))));
        page.append(".SH AT THE PROMPT\n");
        shellCommands().forEach(command -> page.append(entry(command.usage(), command.help())));
        return page + """
                .SH EXIT STATUS
                0 everything ran; 1 bad usage or no connection; 2 a statement failed; 3 an outcome is unknown or the output
                is incomplete; 4 findings at or above \\-\\-fail\\-on; 130 interrupted.
                .SH FILES
                $XDG_CONFIG_HOME/hivesh/config.toml holds settings and profiles, and $XDG_STATE_HOME/hivesh the history and
                session handles. The manual is in the docs folder beside the launcher.
                """;
    }

    private static List<Command> shellCommands() {
        return new Commands(Wiring.features().commands())
                .all().stream().filter(command -> !command.help().isEmpty()).toList();
    }

    private static List<CommandSpec> specs() {
        return Stream.concat(Stream.of(""), Subcommands.NAMES.stream())
                .map(name -> Cli.described(name).getCommandSpec())
                .toList();
    }

    /** The arguments that are not described elsewhere on the page. */
    private static List<ArgSpec> own(CommandSpec spec) {
        Set<String> shared =
                spec.parent() == null ? Set.of() : spec.parent().optionsMap().keySet();
        return Stream.<ArgSpec>concat(
                        spec.positionalParameters().stream(),
                        spec.options().stream()
                                .filter(option -> !option.hidden()
                                        && !isSetting(option)
                                        && !shared.contains(option.longestName())))
                .toList();
    }

    private static boolean isSetting(OptionSpec option) {
        return CommonOptions.settingOf(option.longestName()).isPresent();
    }

    private static String synopsis(CommandSpec spec) {
        return spec.qualifiedName()
                + (spec.optionsMap().containsKey("-u") ? " [CONNECTION]" : "")
                + spec.positionalParameters().stream()
                        .map(argument -> " " + (argument.required() ? label(argument) : "[" + label(argument) + "]"))
                        .collect(Collectors.joining());
    }

    private static String summary(CommandSpec spec) {
        return String.join(" ", spec.usageMessage().description());
    }

    private static String label(ArgSpec argument) {
        if (argument instanceof OptionSpec option) {
            return String.join(", ", option.names())
                    + (option.arity().max() == 0 ? "" : (isSetting(option) ? "=" : " ") + option.paramLabel());
        }
        return argument.paramLabel() + (argument.isMultiValue() ? "..." : "");
    }

    private static String help(ArgSpec argument) {
        return String.join(" ", argument.description());
    }

    private static String code(String text) {
        return text.isEmpty() ? "" : "`" + text + "`";
    }

    private static String row(String... cells) {
        return Arrays.stream(cells)
                .map(cell -> cell.replace("|", "\\|"))
                .collect(Collectors.joining(" | ", "| ", " |\n"));
    }

    private static String entry(String term, String text) {
        return ".TP\n\\fB" + roff(term) + "\\fR\n" + roff(text) + "\n";
    }

    private static String roff(String text) {
        return text.replace("\\", "\\e").replace("-", "\\-").replaceFirst("^(?=[.'])", "\\\\&");
    }
}
