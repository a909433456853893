package hivesh.advice;

import hivesh.sql.Lexer;
import hivesh.sql.Source;
import hivesh.sql.Statement;
import hivesh.sql.Token;
import hivesh.template.WithPrefix;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The {@code -- hivesh: ignore RULE, RULE} comments above a statement, inside it, or after it on its last line. */
final class IgnoreComments {
    private static final Pattern DIRECTIVE = Pattern.compile("(?i)hivesh: *ignore +([a-z][a-z, -]*)");
    private static final Pattern NO_CODE = Pattern.compile("\\s*((--|#).*|/\\*.*\\*/)?");

    private final Map<String, NavigableSet<Integer>> placesByRule = new HashMap<>();

    private IgnoreComments(Source source) {
        for (Lexer lexer = new Lexer(source.text(), 0, Lexer.SEMICOLON); lexer.hasNext(); ) {
            Token token = lexer.next();
            if (token.isComment()) {
                DIRECTIVE
                        .matcher(token.text())
                        .results()
                        .flatMap(found -> Arrays.stream(
                                found.group(1).toLowerCase(Locale.ROOT).split("[, ]+")))
                        .forEach(rule -> placesByRule
                                .computeIfAbsent(rule, _ -> new TreeSet<>())
                                .add(token.start()));
            }
        }
    }

    /** Tells whether a rule is silenced for the statement. */
    static Predicate<Rule> of(Statement statement) {
        Source source = statement.span().source();
        IgnoreComments all = source.derived(IgnoreComments.class, IgnoreComments::new);
        if (all.placesByRule.isEmpty()) {
            return _ -> false;
        }
        int start = withCommentsAbove(source, WithPrefix.start(statement));
        int end = source.lineStart(source.line(statement.span().end()) + 1);
        return rule -> Optional.ofNullable(all.placesByRule.get(rule.id()))
                .map(places -> places.ceiling(start))
                .filter(place -> place < end)
                .isPresent();
    }

    private static int withCommentsAbove(Source source, int start) {
        int line = source.line(start);
        for (int before = start - 1; before >= source.lineStart(line); before--) {
            if (!Character.isWhitespace(source.text().charAt(before))) {
                return start;
            }
        }
        while (source.lineStart(line) > 0
                && NO_CODE.matcher(source.lineText(line - 1)).matches()) {
            line--;
        }
        return source.lineStart(line);
    }
}
