package hivesh.template;

import hivesh.sql.CommandLine;
import hivesh.sql.Source;
import hivesh.sql.Span;
import hivesh.sql.Statement;
import hivesh.sql.Variables;
import hivesh.sql.syntax.Script;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The {@code !with key=value} before a statement, which scopes settings to it. */
public final class WithPrefix {
    /** Where each command of a source ends, by where it starts. */
    private record Commands(NavigableMap<Integer, Integer> ends) {
        static Commands of(Source source) {
            NavigableMap<Integer, Integer> ends = new TreeMap<>();
            for (Script.Step step : new Script(source, Variables.NONE).steps()) {
                if (step.item() instanceof CommandLine(Span span)) {
                    ends.put(span.start(), span.end());
                }
            }
            return new Commands(ends);
        }
    }

    private WithPrefix() {}

    /** Where the statement starts, counting a {@code !with} or {@code !profile} that it stands under. */
    public static int start(Statement statement) {
        Span span = statement.span();
        Map.Entry<Integer, Integer> command =
                span.source().derived(Commands.class, Commands::of).ends().floorEntry(span.start());
        return command != null && span.start() < command.getValue() ? command.getKey() : span.start();
    }

    static boolean isPresent(Statement statement) {
        return start(statement) < statement.span().start();
    }

    /** Scopes settings, each written as {@code key=value}, to the statement. */
    public static Edit add(Statement statement, String settings) {
        Span span = statement.span();
        String command = isPresent(statement) ? "" : "!with ";
        return Edit.insert(span.start(), command + settings + Edit.newLine(span.source(), span.start()));
    }
}
