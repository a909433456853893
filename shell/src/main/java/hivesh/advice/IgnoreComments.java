package hivesh.advice;

import hivesh.sql.Lexer;
import hivesh.sql.Source;
import hivesh.sql.Span;
import hivesh.sql.Statement;
import hivesh.sql.Token;
import hivesh.template.WithPrefix;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads {@code -- hivesh: ignore RULE, RULE} above a statement, inside it, or after it on its last line. */
final class IgnoreComments {
    private static final Pattern DIRECTIVE = Pattern.compile("(?i)hivesh: *ignore +([a-z][a-z, -]*)");

    private IgnoreComments() {}

    static Set<String> of(Statement statement) {
        Span span = statement.span();
        Source source = span.source();
        int start = WithPrefix.start(statement);
        int line = source.line(start);
        if (source.text().substring(source.lineStart(line), start).isBlank()) {
            while (source.lineStart(line) > 0 && source.lineText(line - 1).matches("\\s*((--|#).*|/\\*.*\\*/)?")) {
                line--;
            }
            start = source.lineStart(line);
        }
        String around = source.text().substring(start, source.lineStart(source.line(span.end()) + 1));
        return Lexer.tokenize(around).stream()
                .filter(Token::isComment)
                .flatMap(comment -> DIRECTIVE.matcher(comment.text()).results())
                .flatMap(found ->
                        Arrays.stream(found.group(1).toLowerCase(Locale.ROOT).split("[, ]+")))
                .collect(Collectors.toSet());
    }
}
