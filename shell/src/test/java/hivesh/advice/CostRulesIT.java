package hivesh.advice;

import hivesh.session.Queries;
import hivesh.session.SessionException;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The cost rules' cases against a live server's plans and files. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class CostRulesIT {
    static final String DATABASE = "advice_cases";

    private static final String RECORD_AS = System.getProperty("hivesh.record");

    private final Recording recording = Recording.empty();
    private JdbcQueries server;
    private String directory;
    private String version;

    static List<Rule> rules() {
        return Cases.costRules();
    }

    @BeforeAll
    void createTables() throws Exception {
        try (JdbcQueries setup = new JdbcQueries()) {
            directory = setup.create(DATABASE, Cases.source("fixture.sql"));
            setup.query("dfs -rm -r " + directory + "/holes/pt=gone");
            version = setup.query("select version()").lines().getFirst().substring(0, 3);
        }
        server = new JdbcQueries();
    }

    @AfterAll
    void saveRecording() throws Exception {
        server.close();
        if (RECORD_AS != null) {
            recording.save(RECORD_AS, directory.replaceFirst("^file:/*(/.*)/[^/]+/[^/]+$", "$1"));
        }
    }

    @ParameterizedTest
    @MethodSource("rules")
    void onTez(Rule rule) throws SessionException {
        check(rule, "tez");
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("rules")
    void onMapReduce(Rule rule) throws SessionException {
        check(rule, "mr");
    }

    private void check(Rule rule, String engine) throws SessionException {
        Queries queries = RECORD_AS == null ? server : recording.tap(server);
        Cases.assertMarkedLinesFire(
                Cases.lint(Cases.of(rule), List.of(rule), Cases.MIN_SIZE, queries, DATABASE, engine), engine, version);
    }
}
