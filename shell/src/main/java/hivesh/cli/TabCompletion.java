package hivesh.cli;

import hivesh.config.Setting;
import hivesh.connect.ConnectFailure;
import hivesh.connect.SiteDiscovery;
import hivesh.run.Failure;
import hivesh.run.Workspace;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Answers the scripts in completions/, which hold no list of their own and so cannot go out of date. */
record TabCompletion(Invocation invocation) {
    /** The first argument with which the scripts ask. */
    static final String REQUEST = "complete";

    /** The answer that leaves the word to the user's shell, as a file name. */
    private static final List<String> FILES = List.of(":files");

    /** What fits for the last of the words after {@code hivesh}, which may be empty. */
    List<String> of(List<String> words) throws Failure, ConnectFailure {
        String typed = words.isEmpty() ? "" : words.getLast();
        String name = words.size() > 1 && Subcommands.NAMES.contains(words.getFirst()) ? words.getFirst() : "";
        CommandSpec spec = Cli.described(name).getCommandSpec();
        OptionSpec before = words.size() > 1 ? spec.optionsMap().get(words.get(words.size() - 2)) : null;
        List<String> fitting;
        if (typed.startsWith("--") && typed.contains("=")) {
            String flag = typed.substring(0, typed.indexOf('='));
            OptionSpec option = spec.optionsMap().get(flag);
            List<String> values = option == null ? List.of() : values(option);
            fitting = values.equals(FILES)
                    ? values
                    : values.stream().map(value -> flag + "=" + value).toList();
        } else if (typed.startsWith("-")) {
            fitting = spec.options().stream()
                    .filter(option -> !option.hidden())
                    .flatMap(option -> Arrays.stream(option.names()))
                    .toList();
        } else if (before != null
                && before.arity().max() > 0
                && !CommonOptions.settingOf(before.longestName())
                        .map(Setting::isSwitch)
                        .orElse(false)) {
            fitting = values(before);
        } else if (name.isEmpty()) {
            fitting = words.size() <= 1 ? Subcommands.NAMES : List.of();
        } else {
            fitting = arguments(name, spec, words.subList(1, words.size() - 1));
        }
        return fitting.equals(FILES)
                ? FILES
                : fitting.stream().filter(word -> word.startsWith(typed)).toList();
    }

    private List<String> arguments(String name, CommandSpec spec, List<String> earlier) throws Failure, ConnectFailure {
        List<String> choices = Subcommands.create(name).choices(invocation);
        if (choices.isEmpty() && !spec.positionalParameters().isEmpty()) {
            return values(spec.positionalParameters().getFirst());
        }
        return Collections.disjoint(choices, earlier) ? choices : List.of();
    }

    /** A value's label in the help says what it can be. */
    private List<String> values(ArgSpec argument) throws ConnectFailure {
        String label = argument.paramLabel();
        if (label.equals("PROFILE")) {
            Workspace workspace = invocation.workspace();
            Set<String> names = new TreeSet<>(workspace.config().profiles().keySet());
            names.addAll(new SiteDiscovery(workspace.environment(), workspace.directories())
                    .namedUrls()
                    .keySet());
            return List.copyOf(names);
        }
        if (label.contains("FILE") || label.contains("DIR")) {
            return FILES;
        }
        return label.contains("|") ? List.of(label.split("\\|")) : List.of();
    }
}
