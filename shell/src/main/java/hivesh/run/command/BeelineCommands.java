package hivesh.run.command;

import hivesh.config.Setting;
import hivesh.run.Arguments;
import hivesh.run.Command;
import hivesh.run.Failure;
import hivesh.run.Job;
import hivesh.run.Shell;
import hivesh.sql.CommandLine;
import hivesh.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Beeline's shorthands for settings, and one line each for its commands that mean nothing on Hive. */
public final class BeelineCommands {
    private static final String NO_TRANSACTIONS = "Hive commits each statement by itself";
    private static final String ONE_SESSION = "hivesh has one session at a time; !connect opens another";
    private static final String ONE_DRIVER = "hivesh talks to Hive alone, with its own driver";

    /** A script loses nothing when these are passed over. */
    private static final Map<String, String> HARMLESS = Map.of(
            "autocommit", NO_TRANSACTIONS,
            "commit", NO_TRANSACTIONS,
            "isolation", NO_TRANSACTIONS,
            "list", ONE_SESSION,
            "scan", ONE_DRIVER,
            "addlocaldriverjar", ONE_DRIVER,
            "addlocaldrivername", ONE_DRIVER,
            "indexes", "Hive 3 removed indexes",
            "procedures", "Hive lists no stored procedures",
            "manual", "see !help, or man hivesh");

    /** A script that went on past one of these would not do what its author meant. */
    private static final Map<String, String> REFUSED = Map.of(
            "rollback", NO_TRANSACTIONS,
            "go", ONE_SESSION,
            "all", ONE_SESSION,
            "batch", "Hive has no batches; write the statements one after another",
            "call", "Hive has no callable statements",
            "dropall", "drop the tables by name, or use DROP DATABASE ... CASCADE",
            "metadata", "use !tables, !columns, !typeinfo or !dbinfo",
            "nativesql", "Hive takes statements as they are written");

    private BeelineCommands() {}

    public static List<Command> all() {
        List<Command> commands = new ArrayList<>(List.of(
                new Command("sql", "STATEMENT", "", BeelineCommands::sql),
                new Command("outputformat", "FORMAT", "Choose how results are printed", setter(Setting.OUTPUT_FORMAT)),
                new Command("nullemptystring", "true|false", "", setter(Setting.NULL_AS_EMPTY)),
                new Command("delimiter", "TEXT", "Choose what ends a statement", setter(Setting.DELIMITER)),
                new Command("verbose", "", "", (line, shell) -> shell.set(Setting.VERBOSE, "true")),
                new Command("brief", "", "", (line, shell) -> shell.set(Setting.VERBOSE, "false"))));
        HARMLESS.forEach((name, reason) -> commands.add(new Command(
                name,
                "",
                "",
                (line, shell) -> shell.messages().notice("!" + name + " does nothing: " + reason + "."))));
        REFUSED.forEach((name, reason) -> commands.add(new Command(name, "", "", (line, shell) -> {
            throw new Failure("!" + name + " is not supported: " + reason);
        })));
        return commands;
    }

    private static void sql(CommandLine line, Shell shell) throws Failure {
        if (line.arguments().text().isEmpty()) {
            throw Arguments.usage(line, shell);
        }
        shell.run(Job.of(new Statement(line.arguments())));
    }

    private static Command.Action setter(Setting<?> setting) {
        return (line, shell) ->
                shell.set(setting, Arguments.words(line, 1, 1, shell).getFirst());
    }
}
