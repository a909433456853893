package hivesh.cli;

import hivesh.config.ConfigException;
import hivesh.config.ConfigFile;
import hivesh.config.Directories;
import hivesh.config.Profile;
import hivesh.config.Setting;
import hivesh.config.Settings;
import hivesh.config.Spelling;
import hivesh.connect.ConnectFailure;
import hivesh.connect.ConnectOptions;
import hivesh.connect.Destinations;
import hivesh.run.BatchFrontend;
import hivesh.run.ExitCode;
import hivesh.run.Failure;
import hivesh.run.Messages;
import hivesh.run.StandardStreams;
import hivesh.run.Workspace;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Parses the command line, runs the command that it names, and turns a failure into a message and an exit code. */
final class Cli {
    private final Map<String, String> environment;
    private final StandardStreams streams;
    private Settings settings = Settings.DEFAULTS;

    Cli(Map<String, String> environment) {
        this.environment = environment;
        this.streams = new StandardStreams(environment);
    }

    /** The whole command line, with every subcommand and setting, for help and completion. */
    private static CommandLine whole() {
        CommandLine top = commandLine(new ShellCommand(), setting -> true);
        for (String name : Subcommands.NAMES) {
            top.addSubcommand(name, commandLine(Subcommands.create(name), setting -> true));
        }
        return top;
    }

    /** A subcommand of the whole command line; for any other name, the top. */
    static CommandLine described(String subcommand) {
        CommandLine all = whole();
        return all.getSubcommands().getOrDefault(subcommand, all);
    }

    int run(String[] args) {
        try {
            return dispatch(Arrays.asList(args)).number();
        } catch (Failure failure) {
            return report(failure);
        } catch (ConnectFailure e) {
            return report(Failure.of(e));
        } catch (ConfigException e) {
            return report(new Failure(ExitCode.USAGE, String.valueOf(e.getMessage())));
        } catch (RuntimeException | VirtualMachineError | LinkageError e) {
            return report(Failure.ofCrash(e));
        }
    }

    private int report(Failure failure) {
        new Messages(new BatchFrontend(streams), () -> settings, false).error(failure);
        return failure.exitCode().number();
    }

    private ExitCode dispatch(List<String> args) throws Failure, ConnectFailure, ConfigException {
        requireDecoded(args);
        if (!args.isEmpty() && args.getFirst().equals(TabCompletion.REQUEST)) {
            Invocation bare = invocation(parse(new ShellCommand(), "", List.of()));
            return print(new TabCompletion(bare)
                    .of(args.subList(1, args.size())).stream()
                            .map(word -> word + "\n")
                            .collect(Collectors.joining()));
        }
        boolean named = !args.isEmpty() && Subcommands.NAMES.contains(args.getFirst());
        Subcommand command = named ? Subcommands.create(args.getFirst()) : new ShellCommand();
        String name = named ? args.getFirst() : "";
        ParseResult parsed = parse(command, name, named ? args.subList(1, args.size()) : args);
        if (parsed.isUsageHelpRequested()) {
            return print(described(name).getUsageMessage(CommandLine.Help.Ansi.OFF));
        }
        if (parsed.isVersionHelpRequested()) {
            return print("hivesh " + Main.class.getPackage().getImplementationVersion() + "\n");
        }
        return command.run(invocation(parsed));
    }

    /** The JVM puts U+FFFD for each byte of an argument that is not text in the locale's encoding. */
    private static void requireDecoded(List<String> args) throws Failure {
        for (int i = 0; i < args.size(); i++) {
            if (args.get(i).indexOf('\uFFFD') >= 0) {
                throw new Failure(
                        ExitCode.USAGE,
                        "argument " + (i + 1) + " is not " + System.getProperty("sun.jnu.encoding")
                                + " text. Set LC_ALL to an installed locale with its encoding (see locale -a), or put"
                                + " the statement in a file and use -f with --encoding");
            }
        }
    }

    private Invocation invocation(ParseResult parsed) throws Failure, ConnectFailure, ConfigException {
        Directories directories = Directories.of(environment);
        ConfigFile config = ConfigFile.load(directories);
        ConnectOptions connection = CommonOptions.connection(parsed, directories);
        apply(config.settings());
        apply(Destinations.profile(connection, config).map(Profile::settings).orElse(Map.of()));
        apply(CommonOptions.settings(parsed));
        return new Invocation(
                new Workspace(environment, directories, config, streams), settings, connection, Wiring.features());
    }

    private void apply(Map<Setting<?>, String> values) throws ConfigException {
        for (Map.Entry<Setting<?>, String> value : values.entrySet()) {
            settings = settings.with(value.getKey(), value.getValue());
        }
    }

    private static ParseResult parse(Subcommand command, String name, List<String> args) throws Failure {
        Set<Setting<?>> used = new HashSet<>();
        String[] normalized = new String[args.size()];
        for (int i = 0; i < normalized.length; i++) {
            CommonOptions.settingOf(args.get(i)).ifPresent(used::add);
            normalized[i] = command.connects() ? CommonOptions.normalize(args.get(i)) : args.get(i);
        }
        try {
            return commandLine(command, used::contains).parseArgs(normalized);
        } catch (UnmatchedArgumentException e) {
            throw new Failure(ExitCode.USAGE, unknown(e.getUnmatched().getFirst(), described(name)));
        } catch (ParameterException e) {
            throw new Failure(ExitCode.USAGE, e.getMessage() + "; see --help");
        }
    }

    private static CommandLine commandLine(Subcommand command, Predicate<Setting<?>> wanted) {
        CommandSpec spec = command.spec();
        if (command.connects()) {
            CommonOptions.addConnectionTo(spec);
            CommonOptions.addSettingsTo(spec, wanted);
        }
        spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help")
                .build());
        spec.usageMessage().sortOptions(false).abbreviateSynopsis(true).longOptionsMaxWidth(26);
        spec.parser()
                .expandAtFiles(false)
                .posixClusteredShortOptionsAllowed(false)
                .overwrittenOptionsAllowed(true);
        return new CommandLine(spec);
    }

    /** Names the nearest flag or command. The value after an = is left out, for it may be a password. */
    private static String unknown(String argument, CommandLine command) {
        String name = argument.replaceFirst("(?s)=.*", "");
        boolean flag = name.startsWith("-");
        Collection<String> known = flag ? command.getCommandSpec().optionsMap().keySet() : Subcommands.NAMES;
        String suggestion = Spelling.suggestion(
                name, known.stream().filter(other -> other.length() > 2).toList());
        return (flag ? "unknown option " : "unexpected argument ")
                + name
                + (suggestion.isEmpty() ? "; see --help" : suggestion);
    }

    private ExitCode print(String text) throws Failure {
        try {
            streams.out().write(text.getBytes(StandardCharsets.UTF_8));
            return ExitCode.OK;
        } catch (IOException e) {
            throw Failure.ofOutput(e);
        }
    }
}
