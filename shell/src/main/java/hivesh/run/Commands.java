package hivesh.run;

import hivesh.config.Spelling;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The registry of commands, built when the first one is used. A unique prefix is enough to name one. */
public final class Commands {
    /** Prefixes that scripts use for Beeline's commands, and that hivesh's own would make ambiguous. */
    private static final List<String> PREFERRED =
            List.of("quit", "exit", "describe", "properties", "importedkeys", "set");

    private final Supplier<List<Command>> source;
    private final SortedMap<String, Command> byName = new TreeMap<>();

    public Commands(Supplier<List<Command>> source) {
        this.source = source;
    }

    /** Every command, by name. */
    public synchronized List<Command> all() {
        if (byName.isEmpty()) {
            source.get().forEach(command -> byName.put(command.name(), command));
        }
        return List.copyOf(byName.values());
    }

    public Command find(String name) throws Failure {
        List<Command> matches = all().stream()
                .filter(command -> command.name().startsWith(name))
                .toList();
        if (matches.isEmpty()) {
            String suggestion = Spelling.suggestion(name, byName.keySet());
            throw new Failure(
                    "no command is called !" + name + (suggestion.isEmpty() ? "; !help lists them" : suggestion));
        }
        if (matches.size() == 1 || matches.getFirst().name().equals(name)) {
            return matches.getFirst();
        }
        List<Command> preferred = matches.stream()
                .filter(command -> PREFERRED.contains(command.name()))
                .toList();
        if (preferred.size() == 1 && name.length() > 2) {
            return preferred.getFirst();
        }
        throw new Failure("!" + name + " could be "
                + matches.stream().map(command -> "!" + command.name()).collect(Collectors.joining(", ")));
    }
}
