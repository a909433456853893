package hivesh.advice;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.session.SessionException;
import hivesh.sql.Source;
import hivesh.sql.Variables;
import hivesh.template.Declined;
import hivesh.template.Facts;
import hivesh.template.Request;
import hivesh.template.Template;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Inputs so large that a quadratic cost would outlast the time limit, and nesting deeper than any stack. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class GrowthTest {
    private static final int MANY = 10_000;

    static Stream<Arguments> templates() {
        return Stream.of(
                Arguments.of("multi-insert", many("insert into o# select a from t where d = 1 and k = #; -- #", "\n")),
                Arguments.of("multi-insert", many("insert into o partition (p=#) select a from t;", " ")),
                Arguments.of("multi-insert", many("insert into o select '#', count(*) from t where k = #;", " ")),
                Arguments.of(
                        "multi-insert",
                        ("insert into # select a from t where " + many("c# = 1", " and ") + ";")
                                .transform(insert -> insert.replace("#", "a") + insert.replace("#", "b"))),
                Arguments.of(
                        "checkNull", "select 1 from t where " + many("c# != '' and /* # */ c# != 'null'", " and ")),
                Arguments.of("checkNull", many("set hivevar:v#=c#; select checkNull(${v#}) from t;", " ")),
                Arguments.of("count-distinct", "select " + many("count(distinct c#)", ", ") + " from t"),
                Arguments.of(
                        "distribute-by-rand",
                        "with " + many("c# as (select * from t#)", ", ") + " insert into o select * from c1"),
                Arguments.of("salted-join", "select " + many("a.c#", ", ") + " from a join b on a.k = b.k"),
                Arguments.of(
                        "hourly-scratch-table",
                        many("drop table x; create table x as select #; select * from x;", " ")));
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource("templates")
    void templatesAreLinear(String template, String sql) throws Declined {
        assertThat(apply(template, sql).equals(sql)).isFalse();
    }

    static Stream<Arguments> scripts() {
        return Stream.of(
                Arguments.of(
                        "one line", "-- hivesh: ignore cross-join\n" + many("select '中' from t# where x = null;", " ")),
                Arguments.of("one statement", "select 1 from t where " + many("c# = null", " or ")),
                Arguments.of("one union", many("select # from t# where x = null", " union all ")),
                Arguments.of("one multi-insert", "from t " + many("insert into o# select a distribute by rand()", " ")),
                Arguments.of("no semicolon", "!delimiter //\n" + many("select 1 from t where x = null//", "\n")),
                Arguments.of("stray text", many("select #；", " ")),
                Arguments.of("notes", many("select #; 备注", "\n")),
                Arguments.of("settings", many("set v#=1; set hive.merge.mapfiles=ture;", "\n")),
                Arguments.of(
                        "scratch tables",
                        many("drop table x#; create table x# as select '${day}'; select * from x#;", "\n")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("scripts")
    void lintItsFixesAndLineageAreLinear(String shape, String sql) throws SessionException {
        Source source = new Source(shape, sql);
        Linter linter = Cases.offline(Rules.ALL);
        Linter.Report report = linter.lint(source);

        assertThat(report.findings().stream()
                        .map(finding -> finding.span().location())
                        .distinct()
                        .count())
                .isEqualTo(MANY);
        assertThat(new Fixer(linter, true).fix(report).applied()).isEqualTo(MANY);
        assertThat(Lineage.of(source, Variables.NONE).script()).isEqualTo(shape);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "( | )",
                "'not ' | ''",
                "'' | ' + 1'",
                "f( | )",
                "'(select ' | )",
                "'' | [0]",
                "'case when a then ' | ' end'"
            })
    void nestingIsCheckedOrIsAnErrorAtEveryDepth(String before, String after) throws SessionException {
        for (int depth = 8; depth < MANY; depth *= 3) {
            String nested = before.repeat(depth) + "a" + after.repeat(depth);
            String sql = ("insert into o select count(distinct b) from t where checkNull(" + nested + ");").repeat(2);
            Linter.Report report = Cases.offline(Rules.ALL).lint(new Source("s.sql", sql));

            assertThat(report.gaps()).isEmpty();
            assertThat(report.findings()).allMatch(finding -> finding.message().contains("too deeply"));
            assertThat(depth < MANY / 2 || !report.findings().isEmpty()).isTrue();
            for (String template : List.of("multi-insert", "checkNull", "count-distinct")) {
                try {
                    apply(template, sql);
                } catch (Declined e) {
                    assertThat(e.reason()).containsAnyOf("too deeply", "subquery");
                }
            }
        }
    }

    private static String many(String pattern, String separator) {
        return IntStream.range(0, MANY)
                .mapToObj(i -> pattern.replace("#", String.valueOf(i)))
                .collect(Collectors.joining(separator));
    }

    private static String apply(String template, String sql) throws Declined {
        return Template.named(template)
                .orElseThrow()
                .apply(new Request(sql, Request.NO_CURSOR, List.of(), Facts.NONE))
                .applyTo(sql);
    }
}
