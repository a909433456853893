package hivesh.sql.syntax;

import hivesh.sql.CommandLine;
import hivesh.sql.Lexer;
import hivesh.sql.ScriptItem;
import hivesh.sql.Span;
import hivesh.sql.Statement;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The arguments of {@code !with}: settings, and the one statement that they hold for. */
public record Scoped(Map<String, String> settings, Statement statement) {
    private static final Pattern SETTING = Pattern.compile("\\s*([\\w.:-]+)=('[^']*'|\"[^\"]*\"|\\S*)\\s+");

    /** Reads {@code key=value ... STATEMENT}, where a value with blanks is quoted. Empty without a statement. */
    public static Optional<Scoped> parse(Span arguments) {
        String text = arguments.text();
        Map<String, String> settings = new LinkedHashMap<>();
        Matcher setting = SETTING.matcher(text + " ");
        int position = 0;
        while (setting.region(position, text.length() + 1).lookingAt()) {
            settings.put(setting.group(1), setting.group(2).replaceFirst("(?s)^(['\"])(.*)\\1$", "$2"));
            position = setting.end();
        }
        Span rest = arguments.part(Math.min(position, text.length()), text.length());
        return Lexer.significant(rest.text(), 1).stream()
                .findFirst()
                .map(first -> new Scoped(
                        settings,
                        new Statement(rest.part(first.start(), rest.text().length()))));
    }

    /** The statement that an item of a script runs, whether bare or under {@code !with} or {@code !profile}. */
    public static Optional<Scoped> of(ScriptItem item) {
        if (item instanceof CommandLine command) {
            return Set.of("with", "profile").contains(command.name()) ? parse(command.arguments()) : Optional.empty();
        }
        return Optional.of(new Scoped(Map.of(), (Statement) item));
    }
}
