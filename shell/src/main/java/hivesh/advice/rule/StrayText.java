package hivesh.advice.rule;

import hivesh.advice.Finding;
import hivesh.advice.Fix;
import hivesh.advice.Rule;
import hivesh.advice.Severity;
import hivesh.advice.Subject;
import hivesh.config.Spelling;
import hivesh.sql.Lexer;
import hivesh.sql.Source;
import hivesh.sql.Span;
import hivesh.sql.Statement;
import hivesh.sql.Token;
import hivesh.sql.TokenKind;
import hivesh.sql.Words;
import hivesh.sql.syntax.Tree;
import hivesh.template.Edit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Characters from an input method or a web page, and notes after a semicolon. */
public final class StrayText extends Rule {
    private static final Map<String, String> PLAIN = Map.of(
            "；", ";", "，", ",", "（", "(", "）", ")", "＝", "=", "\u00A0", " ", "\u3000", " ", "\u202F", " ", "\u200B", "",
            "\uFEFF", "");
    private static final Pattern CURLY_STRING =
            Pattern.compile("[‘’＇]([^‘’＇'\\r\\n]*)[‘’＇]|[“”＂]([^“”＂\"\\r\\n]*)[“”＂]");
    private static final Pattern END_OF_LINE = Pattern.compile("[ \\t]*(--.*)?(\\R|\\z)");
    private static final Set<String> FIRST_WORDS = Set.of(
            "select",
            "insert",
            "with",
            "from",
            "create",
            "drop",
            "alter",
            "set",
            "reset",
            "use",
            "show",
            "describe",
            "desc",
            "explain",
            "load",
            "update",
            "delete",
            "merge",
            "truncate",
            "analyze",
            "msck",
            "add",
            "dfs",
            "source",
            "grant",
            "revoke",
            "export",
            "import",
            "values",
            "list",
            "reload",
            "quit",
            "exit",
            "lock",
            "unlock",
            "abort",
            "kill");

    public StrayText() {
        super("stray-text", Group.CORRECTNESS, Severity.ERROR);
    }

    @Override
    protected Stream<Finding> checkText(Subject subject) {
        Statement statement = subject.statement();
        return note(statement).map(Stream::of).orElseGet(() -> characters(statement).stream());
    }

    private List<Finding> characters(Statement statement) {
        String text = statement.text();
        List<Finding> findings = new ArrayList<>();
        // The value of a SET, like the path of an ADD JAR, may be any text.
        int freeFrom = text.chars().allMatch(c -> c < 128)
                ? -1
                : Tree.isSql(statement) ? text.length() : Math.max(0, text.indexOf('='));
        int done = 0;
        for (Token token : freeFrom < 0 ? List.<Token>of() : Lexer.significant(text)) {
            if (token.kind() != TokenKind.SYMBOL || token.start() < done) {
                continue;
            }
            Matcher quoted = CURLY_STRING.matcher(text).region(token.start(), text.length());
            boolean endsStatement = token.is("；")
                    && END_OF_LINE
                            .matcher(text)
                            .region(token.end(), text.length())
                            .lookingAt();
            if (token.start() < freeFrom && quoted.lookingAt()) {
                done = quoted.end();
                String quote = quoted.group(1) != null ? "'" : "\"";
                Span span = statement.span().part(token.start(), done);
                findings.add(replace(
                        span,
                        "these typographic quotes do not make a string",
                        quote + text.substring(token.end(), done - 1) + quote));
            } else if (PLAIN.containsKey(token.text()) && (token.start() < freeFrom || endsStatement)) {
                String what = endsStatement
                        ? "the full-width ； does not end the statement"
                        : String.format(
                                Locale.ROOT,
                                "Hive cannot read the character U+%04X",
                                token.text().codePointAt(0));
                findings.add(replace(
                        statement.span().part(token.start(), token.end()), what, PLAIN.getOrDefault(token.text(), "")));
            }
        }
        return findings;
    }

    private Finding replace(Span span, String message, String plain) {
        String help = plain.isEmpty() ? "remove it" : plain.isBlank() ? "use a plain space" : "write " + plain;
        return finding(span, message, help).withFix(Fix.Safety.SAFE, new Edit(span.start(), span.end(), plain));
    }

    /** Text after a semicolon that cannot be the start of a statement, followed by a line that is one. */
    private Optional<Finding> note(Statement statement) {
        Span span = statement.span();
        Token first = Lexer.significant(statement.text(), 1).get(0);
        if (FIRST_WORDS.contains(first.name()) || first.is("(") || first.kind() == TokenKind.VARIABLE) {
            return Optional.empty();
        }
        Source source = span.source();
        String line = statement.text().lines().findFirst().orElseThrow();
        String rest = statement.text().substring(line.length());
        boolean afterSemicolon = source.text()
                .substring(source.lineStart(span.line()), span.start())
                .strip()
                .endsWith(";");
        boolean endsTheFile = rest.isEmpty()
                && source.text().substring(span.end()).isBlank()
                && first.text().charAt(0) > 127;
        // A mistyped keyword begins a statement, and commenting that out would lose it.
        boolean mistyped = first.text().matches("[a-zA-Z]{3,}")
                && Spelling.nearest(first.text(), FIRST_WORDS)
                        .filter(keyword -> first.text().length() > 3 || keyword.length() == 3)
                        .isPresent();
        if (!afterSemicolon || mistyped || !(endsTheFile || isStatement(rest))) {
            return Optional.empty();
        }
        String message = "this note is no comment, so it "
                + (endsTheFile ? "is sent as a statement" : "becomes the start of the next statement");
        return Optional.of(finding(span.part(0, line.length()), message, "put -- before it")
                .withFix(Fix.Safety.SAFE, Edit.insert(span.start(), "-- ")));
    }

    private static boolean isStatement(String text) {
        return Lexer.significant(text, 1).stream()
                .anyMatch(token -> FIRST_WORDS.contains(token.name())
                        && (!token.is("from") || Words.of(text).contains("insert")));
    }
}
