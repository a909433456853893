package hivesh.advice;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.config.Language;
import hivesh.plan.Engine;
import hivesh.session.SessionException;
import hivesh.sql.Source;
import hivesh.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds for every rule, and the cases of those that need no server. */
class RulesTest {
    static List<Rule> all() {
        return Rules.ALL;
    }

    static Stream<Rule> offline() {
        return Rules.ALL.stream().filter(rule -> rule.group() != Rule.Group.COST);
    }

    @ParameterizedTest
    @MethodSource("offline")
    void firesOnTheMarkedLinesAlone(Rule rule) throws SessionException {
        Cases.assertMarkedLinesFire(linter(rule).lint(Cases.of(rule)));
    }

    @ParameterizedTest
    @MethodSource("offline")
    void fixesLeaveAScriptThatParsesAndHasNothingMoreToFix(Rule rule) throws SessionException {
        Linter linter = linter(rule);
        Linter.Report before = linter.lint(Cases.of(rule));
        Linter.Report after = new Fixer(linter, true).fix(before).report();

        assertThat(after.findings()).allSatisfy(finding -> {
            assertThat(finding.rule()).isEqualTo(rule);
            assertThat(finding.fix().map(Fix::safety).orElse(Fix.Safety.DISPLAY_ONLY))
                    .isEqualTo(Fix.Safety.DISPLAY_ONLY);
        });
        assertThat(comments(after.source())).containsAll(comments(before.source()));
    }

    @ParameterizedTest
    @MethodSource("all")
    void hasCasesOfBothKindsAndAPage(Rule rule) {
        assertThat(Cases.of(rule).text().lines())
                .anyMatch(line -> line.contains("-- fires"))
                .anyMatch(line -> line.endsWith(";"));
        assertThat(Resources.page(rule, Language.EN))
                .startsWith("# " + rule.id() + "\n")
                .containsSubsequence("\n## Why\n", "\n## Before\n", "\n## After\n", "\n## When to ignore it\n");
    }

    @ParameterizedTest
    @MethodSource("offline")
    void firesOnItsPagesBeforeAndNotOnItsAfter(Rule rule) throws SessionException {
        List<String> examples = Pattern.compile("(?s)```sql\n(.*?)```")
                .matcher(Resources.page(rule, Language.EN))
                .results()
                .map(found -> found.group(1))
                .toList();

        assertThat(linter(rule).lint(new Source("before", examples.get(0))).findings())
                .map(Finding::rule)
                .containsOnly(rule);
        assertThat(linter(rule).lint(new Source("after", examples.get(1))).findings())
                .isEmpty();
    }

    @Test
    void everyPageHasARule() throws IOException {
        try (Stream<Path> pages = Files.list(Project.ROOT.resolve("docs/rules"))) {
            assertThat(pages.filter(Files::isRegularFile)
                            .map(page -> page.getFileName().toString()))
                    .containsExactlyInAnyOrderElementsOf(
                            Rules.ALL.stream().map(rule -> rule.id() + ".md").toList());
        }
    }

    @Test
    void everyPresetKeyIsRealAndHeededByItsEngine() throws SessionException {
        for (Preset preset : Preset.values()) {
            for (Engine engine : Engine.values()) {
                String sql = "!with hive.execution.engine=" + engine.name() + " " + preset.asArguments(engine)
                        + " select 1;";
                assertThat(preset.keys(engine))
                        .isNotEmpty()
                        .allMatch(key -> KnownSettings.accepts(key.name(), key.value()));
                assertThat(Cases.offline(Rules.ALL)
                                .lint(new Source(preset.id(), sql))
                                .findings())
                        .isEmpty();
            }
        }
    }

    private static Linter linter(Rule rule) {
        return Cases.offline(Stream.of(rule, Rules.SYNTAX_ERROR).distinct().toList());
    }

    private static List<String> comments(Source source) {
        return Pattern.compile("-- fires.*")
                .matcher(source.text())
                .results()
                .map(MatchResult::group)
                .toList();
    }

    @Test
    void everyRuleHasAChinesePageWithTheSameExamples() {
        Pattern example = Pattern.compile("(?s)```sql.*?```");
        for (Rule rule : Rules.ALL) {
            List<List<String>> examples = Stream.of(Language.EN, Language.ZH)
                    .map(language -> example.matcher(Resources.page(rule, language))
                            .results()
                            .map(MatchResult::group)
                            .toList())
                    .toList();
            assertThat(examples.get(1)).as(rule.id()).isEqualTo(examples.get(0));
            assertThat(Resources.summary(rule, Language.ZH)).containsPattern("\\p{IsHan}");
        }
    }
}
