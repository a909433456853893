package hivesh.advice;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.sql.Source;
import hivesh.sql.Splitter;
import hivesh.testing.TestServer;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How often the rules speak up about queries that are model-labelled as well written. */
@Tag("slow")
class AnalyticQueriesIT {
    private static final String DATABASE = "advice_analytic";

    @BeforeAll
    static void createTables() throws Exception {
        try (JdbcQueries setup = new JdbcQueries()) {
            setup.create(DATABASE, Cases.source("analytic-schema.sql"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"tez", "mr"})
    void underTwoPercentGetAFindingAndNoneIsAboutCorrectness(String engine) throws Exception {
        Source queries = Cases.source("analytic-queries.sql");
        int count = Splitter.split(queries).size();
        try (JdbcQueries server = new JdbcQueries()) {
            Linter.Report report = Cases.lint(queries, Rules.ALL, Cases.MIN_SIZE, server, DATABASE, engine);
            List<String> found = report.findings().stream()
                    .map(finding -> finding.span().location() + " " + finding.rule() + ": " + finding.message())
                    .toList();
            System.out.println(engine + ": " + found.size() + " findings on " + count + " queries " + found
                    + "; not planned: " + report.gaps().size());

            assertThat(report.findings()).allMatch(finding -> finding.rule().group() == Rule.Group.COST);
            assertThat(found).hasSizeLessThan((int) Math.ceil(count * 0.02));
            // Older servers cannot compile a few of the queries.
            boolean old = TestServer.shared().majorVersion() < 4;
            assertThat(report.gaps())
                    .map(gap -> gap.span().location() + " " + gap.reason())
                    .allMatch(reason -> old && reason.contains("Error while compiling"));
        }
    }
}
