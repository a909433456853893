package hivesh.advice.rule;

import hivesh.advice.Finding;
import hivesh.advice.Fix;
import hivesh.advice.Rule;
import hivesh.advice.Severity;
import hivesh.advice.Subject;
import hivesh.config.Spelling;
import hivesh.sql.Span;
import hivesh.sql.Statement;
import hivesh.sql.Token;
import hivesh.sql.TokenKind;
import hivesh.sql.Words;
import hivesh.sql.syntax.Tree;
import hivesh.template.Edit;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Characters from an input method or a web page, and notes that are no comments. */
public final class StrayText extends Rule {
    private static final Map<String, String> PLAIN = Map.of(
            "；", ";", "，", ",", "（", "(", "）", ")", "＝", "=", "\u00A0", " ", "\u3000", " ", "\u202F", " ", "\u200B", "",
            "\uFEFF", "");
    private static final Pattern CURLY_STRING =
            Pattern.compile("[‘’＇]([^‘’＇'\\r\\n]*)[‘’＇]|[“”＂]([^“”＂\"\\r\\n]*)[“”＂]");
    private static final Pattern END_OF_LINE = Pattern.compile("[ \\t]*(--|//|\\R|\\z)");
    private static final Pattern REST_OF_LINE = Pattern.compile("[^\\r\\n]*");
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

    /** One fix mends all of a statement, since it would not parse with less. */
    @Override
    protected Stream<Finding> checkText(Subject subject) {
        Scan scan = new Scan(subject.statement().span());
        scan.run();
        if (scan.edits.isEmpty()) {
            return scan.findings.stream();
        }
        Fix fix = new Fix(Fix.Safety.SAFE, scan.edits);
        return scan.findings.stream().map(finding -> finding.withFix(fix));
    }

    /** One pass over what the splitter took for a statement, and the author for any number of them. */
    private final class Scan {
        final List<Finding> findings = new ArrayList<>();
        final List<Edit> edits = new ArrayList<>();
        private final Span span;
        private final String text;
        private final String script;
        private final Words words;
        private int done;
        private boolean atStart = true;
        private boolean isSql;
        /** The value of a SET, like the path of an ADD JAR, may be any text. */
        private boolean isFreeText;
        /** The line on which a note was last looked for ends here. */
        private int searchedTo;

        Scan(Span span) {
            this.span = span;
            this.text = span.text();
            this.script = span.source().text();
            this.words = Words.of(text);
        }

        void run() {
            for (int i = 0; i < words.size(); i++) {
                Token token = words.tokens().get(i);
                if (token.start() < done || slashComment(token, i) || (atStart && note(token, i))) {
                    continue;
                }
                if (atStart && !PLAIN.containsKey(token.text())) {
                    atStart = false;
                    isSql = Tree.isSql(Statement.of(token.text() + " " + words.at(i + 1)));
                    isFreeText = !isSql && !token.is("set");
                }
                if (token.kind() == TokenKind.SYMBOL) {
                    character(token);
                }
            }
        }

        private void character(Token token) {
            Matcher quoted = CURLY_STRING.matcher(text).region(token.start(), text.length());
            if (!isFreeText && quoted.lookingAt()) {
                done = quoted.end();
                String quote = quoted.group(1) != null ? "'" : "\"";
                replace(
                        span.part(token.start(), done),
                        "these typographic quotes do not make a string",
                        quote + text.substring(token.end(), done - 1) + quote);
            } else if (token.is("；") && (!isFreeText || endsLine(token.end()))) {
                replace(span.part(token.start(), token.end()), "the full-width ； does not end the statement", ";");
                atStart = true;
                isFreeText = false;
            } else if (!isFreeText && PLAIN.containsKey(token.text())) {
                replace(
                        span.part(token.start(), token.end()),
                        String.format(
                                Locale.ROOT,
                                "Hive cannot read the character U+%04X",
                                token.text().codePointAt(0)),
                        PLAIN.getOrDefault(token.text(), ""));
            }
            isFreeText |= !isSql && !atStart && (token.is("=") || token.is("＝"));
        }

        private void replace(Span place, String message, String plain) {
            String help = plain.isEmpty() ? "remove it" : plain.isBlank() ? "use a plain space" : "write " + plain;
            findings.add(finding(place, message, help));
            edits.add(new Edit(place.start(), place.end(), plain));
        }

        /** Between two operands, // may be a division brought from another language. */
        private boolean slashComment(Token token, int index) {
            if (!text.startsWith("//", token.start())) {
                return false;
            }
            boolean isWordy =
                    index + 2 < words.size() && isForeign(words.tokens().get(index + 2));
            if (!atStart && !(isSql && (isWordy || words.at(index - 1).matches("[,(]")))) {
                return false;
            }
            int start = span.start() + token.start();
            done = endOfLine(text, token.start());
            findings.add(finding(span.part(token.start(), done), "// starts no comment in Hive", "write --"));
            // A comment in mid-statement would take the terminator with it.
            if (atStart || done < text.length() || endsLine(done)) {
                edits.add(new Edit(start, span.start() + done, "--" + text.substring(token.start() + 2, done)));
            }
            return true;
        }

        /** Text after a semicolon that cannot be the start of a statement, followed by a line that is one. */
        private boolean note(Token first, int index) {
            if (FIRST_WORDS.contains(first.name())
                    || first.is("(")
                    || first.kind() == TokenKind.VARIABLE
                    || PLAIN.containsKey(first.text())
                    || first.start() < searchedTo
                    || !followsSemicolon(span.start() + first.start())
                    || isMistypedKeyword(first)) {
                return false;
            }
            searchedTo = endOfLine(text, first.start());
            int next = index;
            while (next < words.size() && words.tokens().get(next).start() < searchedTo) {
                next++;
            }
            boolean endsTheFile = next == words.size() && isForeign(first) && endsScript();
            if (!endsTheFile && !startsStatement(next)) {
                return false;
            }
            done = searchedTo;
            Span note = span.part(first.start(), done);
            findings.add(finding(
                    note,
                    "this note is no comment, so it "
                            + (endsTheFile ? "is sent as a statement" : "becomes the start of the next statement"),
                    "put -- before it"));
            // The next statement may begin on this line, and would lose its head.
            if (Arrays.stream(note.text().toLowerCase(Locale.ROOT).split("\\W+"))
                    .noneMatch(FIRST_WORDS::contains)) {
                edits.add(Edit.insert(note.start(), "-- "));
            }
            return true;
        }

        private boolean startsStatement(int index) {
            return words.matches(index, "/", "/")
                    || (FIRST_WORDS.contains(words.at(index))
                            && (!words.matches(index, "from") || words.contains("insert")));
        }

        private boolean followsSemicolon(int offset) {
            int before = offset - 1;
            while (before >= 0 && " \t\u00A0\u3000".indexOf(script.charAt(before)) >= 0) {
                before--;
            }
            return script.startsWith(";", before) || script.startsWith("；", before);
        }

        private boolean endsLine(int offset) {
            return END_OF_LINE
                    .matcher(script)
                    .region(span.start() + offset, script.length())
                    .lookingAt();
        }

        private boolean endsScript() {
            return CharBuffer.wrap(script, span.end(), script.length()).chars().allMatch(Character::isWhitespace);
        }
    }

    /** A mistyped keyword begins a statement, and commenting that out would lose it. */
    private static boolean isMistypedKeyword(Token first) {
        return first.text().matches("[a-zA-Z]{3,}")
                && Spelling.nearest(first.text(), FIRST_WORDS)
                        .filter(keyword -> first.text().length() > 3 || keyword.length() == 3)
                        .isPresent();
    }

    private static boolean isForeign(Token token) {
        return token.text().charAt(0) > 127;
    }

    private static int endOfLine(String text, int from) {
        Matcher line = REST_OF_LINE.matcher(text).region(from, text.length());
        return line.lookingAt() ? line.end() : from;
    }
}
