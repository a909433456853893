package hivesh.sql;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class LexerTest {
    private static final List<String> PIECES = List.of(
            "'",
            "\"",
            "`",
            "\\",
            "--",
            "/*",
            "*/",
            "/*+",
            ";",
            "\n",
            "\r",
            "\t",
            " ",
            "!",
            "!plan",
            "#",
            "${",
            "}",
            "$",
            "set",
            "select",
            "a",
            "1",
            "e",
            ".",
            "+",
            "<=>",
            "茶",
            "\uD83C\uDF75",
            "\uD83C",
            "\0");

    @Provide
    Arbitrary<String> scripts() {
        return Arbitraries.oneOf(
                Arbitraries.of(PIECES).list().ofMaxSize(40).map(pieces -> String.join("", pieces)),
                Arbitraries.strings().all());
    }

    @Property(seed = "1", tries = 3000)
    void tokensConcatenateToTheInput(@ForAll("scripts") String text) {
        StringBuilder joined = new StringBuilder();
        for (Token token : Lexer.tokenize(text)) {
            assertThat(token.start()).isEqualTo(joined.length());
            assertThat(token.text()).isNotEmpty();
            joined.append(token.text());
        }
        assertThat(joined.toString()).isEqualTo(text);
    }

    @Property(seed = "2", tries = 3000)
    void splittingEndsInOrderedItemsOrNamesAnUnclosedToken(@ForAll("scripts") String text) {
        try {
            int end = 0;
            for (ScriptItem item : Splitter.split(new Source("test", text))) {
                assertThat(item.span().start()).isGreaterThanOrEqualTo(end);
                end = item.span().end();
            }
        } catch (ScriptException e) {
            assertThat(e).hasMessageContaining("never closed");
        }
    }

    @Property(seed = "3", tries = 1000)
    void anyTextStaysOneLiteral(@ForAll("scripts") String text) {
        String literal = Quoting.literal(text);
        assertThat(Lexer.tokenize(literal)).singleElement().returns(TokenKind.STRING, Token::kind);
        assertThat(literal).doesNotContain("${");
        assertThat(Quoting.unquoteLiteral(literal)).isEqualTo(text);
    }

    /** At this size a quadratic lexer would need hours, so the limit says nothing about the machine. */
    @Test
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void noRepeatedPatternTakesMoreThanLinearTime() {
        Random random = new Random(4);
        List<String> patterns = new ArrayList<>(PIECES);
        for (int i = 0; i < 30; i++) {
            patterns.add(random.ints(3, 0, PIECES.size()).mapToObj(PIECES::get).collect(Collectors.joining()));
        }
        for (String pattern : patterns) {
            String text = pattern.repeat(1_000_000 / pattern.length());
            int end = 0;
            for (Lexer lexer = new Lexer(text, 0, ";"); lexer.hasNext(); ) {
                end = lexer.next().end();
            }
            assertThat(end).isEqualTo(text.length());
        }
    }
}
