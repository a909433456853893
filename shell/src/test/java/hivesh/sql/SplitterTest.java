package hivesh.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SplitterTest {
    static Stream<Arguments> scripts() {
        return Stream.of(
                splits("-- nightly\nselect 41+1;", "select 41+1"),
                splits("select 7 -- buyer's id\n;\nselect 8", "select 7", "select 8"),
                splits("select \"p;q\", 'r\\';s', `a;``b`;", "select \"p;q\", 'r\\';s', `a;``b`"),
                splits("select /* it's; fine */ 1;;;", "select /* it's; fine */ 1"),
                splits("# note; it's\nselect 1;\r# more\rselect 2", "select 1", "select 2"),
                splits("set a=b--c; dfs -ls /x/*; select 1", "set a=b--c", "dfs -ls /x/*", "select 1"),
                splits(
                        "!sh echo a; echo 'b\n!set silent true;\nselect 1 != 2",
                        "!sh echo a; echo 'b",
                        "!set silent true",
                        "select 1 != 2"),
                splits("!plan select\n1; select 2", "!plan select\n1", "select 2"),
                splits("!prof select c from s\nwhere c = 'tea';", "!prof select c from s\nwhere c = 'tea'"),
                splits("!with a=b--c d=/x/* select 1; select 2 /* */", "!with a=b--c d=/x/* select 1", "select 2"),
                splits("!PL\ndrop table t;", "!PL\ndrop table t"),
                splits(
                        "!export a--b.csv --exact select\n1; select 2",
                        "!export a--b.csv --exact select\n1",
                        "select 2"),
                splits("!export a.csv;\nselect 2", "!export a.csv", "select 2"),
                splits("!export a.csv\n\nselect 2", "!export a.csv", "select 2"),
                splits("!export a.csv\nselect 2;\n!export b.csv", "!export a.csv", "select 2", "!export b.csv"),
                splits("!set delimiterForDSV |;\n!run delimiter.sql;", "!set delimiterForDSV |", "!run delimiter.sql"),
                splits("!set delimiterForDSV ;\n!delimiter ;", "!set delimiterForDSV ;", "!delimiter ;"),
                splits("!sh find . -exec ls {} \\;", "!sh find . -exec ls {} \\;"),
                splits("select 1\n  # it's; a note\n, '\n# text' b;", "select 1\n  # it's; a note\n, '\n# text' b"),
                splits(" \n-- nothing\n"));
    }

    @ParameterizedTest
    @MethodSource("scripts")
    void splitsWhereHiveWould(String script, List<String> expected) throws ScriptException {
        assertThat(Splitter.split(new Source("test", script)))
                .extracting(item -> item.span().text())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "select 1;\n!export b.csv\nselect 2;",
                "!export b.csv --exact\r\n-- the cars\r\n  WITH a as (select 1) select * from a;",
                "!export a.csv\nselect 1;\n!export b.csv\nselect 2;"
            })
    void refusesAnExportThatCouldMeanTwoResults(String script) {
        assertThatThrownBy(() -> Splitter.split(new Source("test", script))).hasMessageContaining("could export");
        assertThat(Splitter.isComplete(script, ";")).as("Enter reports it").isTrue();
    }

    @Test
    void commentsBecomeBlanksAndHintsReachTheServer() {
        assertThat(Statement.of("select /*+ MAPJOIN(b) */ a, -- x;\r\n/* y */ b")
                        .sql())
                .isEqualTo("select /*+ MAPJOIN(b) */ a,      \n        b");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "select 1;|true",
                "select 1|false",
                "select ';|false",
                "select 1; /*|false",
                "!help|true",
                "select 1; -- done|true",
                "select 1; select|false"
            })
    void knowsWhenTypedTextIsComplete(String text, boolean complete) {
        assertThat(Splitter.isComplete(text, ";")).isEqualTo(complete);
    }

    @Test
    void refusesAStatementPastTheLimit() {
        Source huge = new Source("test", "select '" + "x".repeat(Splitter.MAX_STATEMENT_LENGTH) + "'");
        assertThatThrownBy(() -> Splitter.split(huge)).hasMessageContaining("16 MB");
    }

    private static Arguments splits(String script, String... items) {
        return Arguments.of(script, List.of(items));
    }
}
