package hivesh.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import hivesh.session.Queries;
import hivesh.session.SessionException;
import hivesh.sql.Lexer;
import hivesh.sql.ScriptItem;
import hivesh.sql.Source;
import hivesh.sql.Splitter;
import hivesh.sql.Statement;
import hivesh.sql.Token;
import hivesh.sql.Variables;
import hivesh.sql.syntax.Scoped;
import hivesh.sql.syntax.Tree;
import hivesh.template.Declined;
import hivesh.template.Facts;
import hivesh.template.Request;
import hivesh.template.Template;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LinterTest {
    private static final String FLAWED = "select * from t where x = null";

    @Test
    void hasNothingToSayOfTheAnalyticQueries() throws Exception {
        Source queries = Cases.source("analytic-queries.sql");
        Linter.Report report = Cases.offline(Rules.ALL).lint(queries);

        assertThat(Splitter.split(queries)).hasSizeGreaterThanOrEqualTo(100);
        assertThat(report.findings()).isEmpty();
        assertThat(report.gaps()).isEmpty();
    }

    @Test
    void hasNothingToSayOfAnyKindOfStatement() throws SessionException {
        Linter.Report report = Cases.offline(Rules.ALL).lint(Cases.source("statement-kinds.sql"));

        assertThat(report.findings())
                .map(finding -> finding.span().location() + finding.message())
                .isEmpty();
        assertThat(report.gaps()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"analytic-queries.sql", "statement-kinds.sql"})
    void nothingCrashesOnStatementsCutOffOrMissingAToken(String file) throws Exception {
        Random random = new Random(5);
        for (ScriptItem item : Splitter.split(Cases.source(file))) {
            String text = item.span().text();
            List<Token> tokens = Lexer.significant(text);
            for (int round = 0; round < 5; round++) {
                Token token = tokens.get(random.nextInt(tokens.size()));
                String before = text.substring(0, token.start());
                for (String damaged : List.of(
                        text,
                        before,
                        before + text.substring(token.end()),
                        before + "${v}" + text.substring(token.end()))) {
                    assertThat(lint(damaged).gaps())
                            .as(damaged)
                            .allMatch(gap -> gap.reason().contains("it does not parse"));
                    assertThatCode(() -> analyse(damaged)).as(damaged).doesNotThrowAnyException();
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-- hivesh: ignore never-true\n%s;",
                "-- hivesh: ignore cross-join, never-true\n-- because\n\n!with a.b=1\n%s;",
                "%s; -- hivesh: ignore never-true",
                "%s /* hivesh: ignore never-true */ and y = 1;"
            })
    void aCommentSilencesItsStatementAlone(String layout) throws SessionException {
        String script = FLAWED + ";\n" + layout.formatted(FLAWED) + "\n" + FLAWED + ";";

        assertThat(lint(script).findings())
                .map(finding -> finding.span().line())
                .containsExactly(1, (int) script.lines().count());
    }

    @Test
    void aCommentInAStringOrForAnotherRuleSilencesNothing() throws SessionException {
        assertThat(lint(FLAWED + " and y = '-- hivesh: ignore never-true'; -- hivesh: ignore cross-join")
                        .findings())
                .hasSize(1);
    }

    @Test
    void followsUseAndTheDelimiter() throws SessionException {
        String script = """
                use a;
                create table t (id int) partitioned by (d string);
                use b;
                !delimiter //
                select * from t where d = 1//
                select * from a.t where d = 1//
                """;

        assertThat(lint(script).findings())
                .map(finding -> finding.span().location())
                .containsExactly("s.sql:6:29");
    }

    @Test
    void aCrashingRuleCostsOnlyItsOwnFindings() throws SessionException {
        Rule crashing = new Rule("crashing", Rule.Group.CORRECTNESS, Severity.ERROR) {
            @Override
            protected Stream<Finding> checkTree(Tree tree, Subject subject) {
                throw new IllegalStateException("boom");
            }
        };
        List<Rule> rules =
                Stream.concat(Stream.of(crashing), Rules.ALL.stream()).toList();
        Linter.Report report =
                Cases.offline(rules).lint(new Source("s.sql", "add jar x; " + FLAWED + " and y = ${unbound}"));

        assertThat(report.findings()).map(finding -> finding.rule().id()).containsExactly("never-true");
        assertThat(report.gaps())
                .singleElement()
                .matches(
                        gap -> gap.cause() == Linter.Cause.CRASH && gap.reason().contains("crashing crashed"));
    }

    @Test
    void aMistypedKeywordIsNeverCommentedOut() throws SessionException {
        Linter.Report report = lint("select 1; isnert overwrite table t\nselect 2;");

        assertThat(report.findings())
                .singleElement()
                .matches(finding -> finding.fix().isEmpty());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "select 1;//备注，备注 | select 1;--备注，备注",
                "select 1;//备注，备注¶select a，b from t; | select 1;--备注，备注¶select a,b from t;",
                "select 1；备注，备注¶select 2； | select 1;-- 备注，备注¶select 2;",
                "// a；b¶// c¶select a, //甲，乙¶ b from t; | -- a；b¶-- c¶select a, --甲，乙¶ b from t;",
                "set a=甲，乙；¶select a，b from t; | set a=甲，乙;¶select a,b from t;"
            })
    void strayTextIsMendedAndNotesKeepTheirText(String typed, String mended) throws SessionException {
        Linter.Report report = fixed(typed.replace('¶', '\n'));

        assertThat(report.source().text()).isEqualTo(mended.replace('¶', '\n'));
        assertThat(report.findings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "select a，from t;",
                "select a // b\nfrom t;",
                "insert into t //备注;\nselect 2;",
                "select 1; 备注 insert into t\nselect 2;",
                "select ‘a\\’ from t; select 2;",
                "set hivevar:separator=；;"
            })
    void noFixIsOfferedThatLeavesAnErrorOrAnotherMeaning(String script) throws SessionException {
        Linter.Report report = fixed(script);

        assertThat(report.source().text()).isEqualTo(script);
        assertThat(report.findings()).allMatch(finding -> finding.fix().isEmpty());
    }

    @Test
    void aFixThatWouldNotParseCostsNoOtherFix() throws SessionException {
        assertThat(fixed("select a，from t;\nselect a，b from t;").source().text())
                .isEqualTo("select a，from t;\nselect a,b from t;");
    }

    @Test
    void aFixForTheBufferHoldsItsStatementAlone() throws Exception {
        Source source = new Source("s.sql", "insert into a select 1;\n!with a.b=1 " + FLAWED + ";\nselect 2;");
        Statement flawed =
                Scoped.of(Splitter.split(source).get(1)).orElseThrow().statement();
        Fix fix = Cases.offline(Rules.ALL).lint(source).findings().get(0).fix().orElseThrow();

        assertThat(fix.appliedTo(flawed, Variables.NONE)).hasValue("!with a.b=1 select * from t where x is null;");
    }

    @Test
    void asksForNoPlanOfATrivialStatement() throws SessionException {
        List<String> asked = new ArrayList<>();
        Recording recording = Recording.of("4.0");
        Queries server = (sql, overlay) -> {
            asked.add(sql);
            return recording.query(sql, overlay);
        };
        String script = """
                select 1; show tables; select * from events limit 10; select id from events where pt = '0517' limit 5;
                insert into totals values ('a', 1);
                select category, count(*) from events group by category;""";

        Cases.lint(new Source("s.sql", script), Cases.costRules(), Long.MAX_VALUE, server, CostRulesIT.DATABASE, "tez");

        assertThat(asked)
                .filteredOn(sql -> sql.startsWith("explain"))
                .singleElement()
                .asString()
                .endsWith("group by category");
    }

    private static void analyse(String script) {
        Lineage.of(new Source("s.sql", script), Variables.NONE);
        for (Template template : Template.all()) {
            try {
                template.apply(new Request(script + ";\n" + script, Request.NO_CURSOR, List.of(), Facts.NONE));
            } catch (Declined e) {
                assertThat(e.reason()).isNotBlank();
            }
        }
    }

    private static Linter.Report fixed(String script) throws SessionException {
        return new Fixer(Cases.offline(Rules.ALL), false).fix(lint(script)).report();
    }

    private static Linter.Report lint(String script) throws SessionException {
        return Cases.offline(Rules.ALL).lint(new Source("s.sql", script));
    }
}
