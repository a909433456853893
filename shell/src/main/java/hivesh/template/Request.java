package hivesh.template;

import hivesh.sql.Source;
import hivesh.sql.Span;
import hivesh.sql.syntax.Script;
import hivesh.sql.syntax.SyntaxException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/**
 * The input of a template.
 *
 * @param cursor an offset into the text, which picks the statement or expression to work on
 * @param arguments words such as {@code seed=7}, or names
 */
public record Request(String text, int cursor, List<String> arguments, Facts facts) {
    /** The cursor for "wherever it fits first". */
    public static final int NO_CURSOR = -1;

    /** The text as a script, all of which parses. */
    Script script() throws Declined {
        Script script = new Script(new Source("input", text), facts.variables());
        for (Script.Step step : script.steps()) {
            Optional<SyntaxException> error = step.error();
            if (error.isPresent()) {
                throw new Declined(
                        "line " + error.get().span().line() + ": " + error.get().reason());
            }
        }
        if (script.broken().isPresent()) {
            throw new Declined(String.valueOf(script.broken().get().getMessage()));
        }
        return script;
    }

    /** The last candidate that starts at or before the cursor, or else the first. */
    <T> T nearest(List<T> candidates, Function<T, Span> place, String otherwise) throws Declined {
        Declined.when(candidates.isEmpty(), otherwise);
        return candidates.stream()
                .filter(candidate -> place.apply(candidate).start() <= cursor)
                .max(Comparator.comparingInt(candidate -> place.apply(candidate).start()))
                .orElse(candidates.getFirst());
    }

    /** The values of the arguments of the form {@code name=value}. */
    List<String> options(String name) {
        return arguments.stream()
                .filter(argument -> argument.startsWith(name + "="))
                .map(argument -> argument.substring(name.length() + 1))
                .toList();
    }

    Optional<String> option(String name) {
        return options(name).stream().findFirst();
    }

    OptionalInt number(String name) throws Declined {
        Optional<String> value = option(name);
        Declined.when(
                value.isPresent() && !value.get().matches("[1-9]\\d{0,8}"), name + " must be a whole number above 0");
        return value.stream().mapToInt(Integer::parseInt).findFirst();
    }

    void allowOnly(String... names) throws Declined {
        for (String argument : arguments) {
            Declined.when(
                    Arrays.stream(names).noneMatch(name -> argument.startsWith(name + "=")),
                    "it has no use for the argument " + argument);
        }
    }
}
