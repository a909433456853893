package hivesh.advice;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.catalog.Catalog;
import hivesh.session.SessionException;
import hivesh.sql.ScriptException;
import hivesh.sql.Source;
import hivesh.sql.Variables;
import hivesh.template.Declined;
import hivesh.template.Facts;
import hivesh.template.Request;
import hivesh.template.Template;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Runs generated scripts and their rewrites on real Hive, and compares the rows. {@code -Dhivesh.test.seed} gives other
 * scripts, and {@code -Dhivesh.test.count} more of them for each template and fix.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class DifferentialIT {
    private static final String DATABASE = "advice_differential";
    private static final long SEED = Long.getLong("hivesh.test.seed", 1);
    private static final int COUNT = Integer.getInteger("hivesh.test.count", 2);
    private static final int TRIES_FOR_EACH = 15;
    private static final List<String> OUTPUTS = List.of("o0", "o1", "o2");

    private JdbcQueries server;
    private String directory;

    @BeforeAll
    void createTables() throws Exception {
        server = new JdbcQueries();
        directory = server.create(DATABASE, new Source("fixture", Generator.FIXTURE));
    }

    @AfterAll
    void close() throws SQLException {
        server.close();
    }

    @ParameterizedTest
    @EnumSource
    void rewritesGiveTheSameRows(Generator.Subject subject) throws Exception {
        Generator generator = new Generator(SEED * 100 + subject.ordinal());
        List<String> differences = new ArrayList<>();
        int compared = 0;
        for (int tries = 0; compared < COUNT && tries < COUNT * TRIES_FOR_EACH; tries++) {
            Generator.Sample sample = generator.next(subject);
            server.run(new Source("setup", sample.setup()));
            Optional<String> rewritten = rewrite(subject, sample);
            // Hive refuses some of the generated scripts themselves.
            Optional<List<String>> expected = rewritten.isPresent() ? validRows(sample) : Optional.empty();
            if (expected.isPresent()) {
                compared++;
                String script =
                        subject == Generator.Subject.PARTITION ? rewritten.get() + sample.meant() : rewritten.get();
                List<String> actual = rowsOrError(script, sample.ordered());
                if (!actual.equals(expected.get()) && !actual.equals(unoptimizedRows(sample))) {
                    differences.add("%n%s%n-- gives %s, but%n%s%n-- gives %s%n"
                            .formatted(sample.meant(), expected.get(), script, actual));
                }
            }
        }

        assertThat(differences).as("seed %d", SEED).isEmpty();
        assertThat(compared).as("scripts that were rewritten and run").isEqualTo(COUNT);
    }

    private Optional<String> rewrite(Generator.Subject subject, Generator.Sample sample) throws Exception {
        Server session = new Server(server, new Catalog(server), _ -> Optional.empty());
        if (subject.isFix) {
            // Tez would rewrite a DISTINCT itself, and leave nothing to fix.
            String engine = "set hive.execution.engine=mr;\n";
            Linter linter = new Linter(
                    new Adviser(List.of(Rules.named(subject.id)), 1), Optional.of(session), DATABASE, Variables.NONE);
            Fixer.Result result =
                    new Fixer(linter, false).fix(linter.lint(new Source("s.sql", engine + sample.script())));
            return Optional.of(result.report().source().text().substring(engine.length()))
                    .filter(text -> !text.equals(sample.script()));
        }
        Facts facts = new Context(Optional.of(session), DATABASE, Variables.NONE, Map.of(), Map.of());
        try {
            return Optional.of(Template.named(subject.id)
                    .orElseThrow()
                    .apply(new Request(sample.script(), Request.NO_CURSOR, sample.arguments(), facts))
                    .applyTo(sample.script()));
        } catch (Declined e) {
            assertThat(e.reason()).as(sample.script()).doesNotContain("parse");
            return Optional.empty();
        }
    }

    private Optional<List<String>> validRows(Generator.Sample sample) throws ScriptException {
        try {
            return Optional.of(rows(sample.meant(), sample.ordered()));
        } catch (SessionException _) {
            return Optional.empty();
        }
    }

    /** The original can be the wrong one: 4.0.1's optimizer drops a filter on both a lateral view and its table. */
    private List<String> unoptimizedRows(Generator.Sample sample) throws SessionException, ScriptException {
        server.query("set hive.cbo.enable=false");
        try {
            return rowsOrError(sample.meant(), sample.ordered());
        } finally {
            server.query("reset hive.cbo.enable");
        }
    }

    private List<String> rowsOrError(String script, boolean ordered) throws ScriptException {
        try {
            return rows(script, ordered);
        } catch (SessionException e) {
            return List.of(String.valueOf(e.getMessage()));
        }
    }

    /** What the last statement returns, then what the tables that the script names hold. Each starts with one row. */
    private List<String> rows(String script, boolean ordered) throws SessionException, ScriptException {
        List<String> outputs = OUTPUTS.stream().filter(script::contains).toList();
        for (String table : outputs) {
            boolean partitioned = table.equals("o2");
            server.query("drop table if exists " + table);
            server.query("create table " + table + " (a string, b bigint)"
                    + (partitioned ? " partitioned by (p string)" : ""));
            if (partitioned) {
                server.query("alter table o2 add partition (p='1')");
            }
            server.query("dfs -cp " + directory + "/seed/* " + directory + "/" + table + (partitioned ? "/p=1" : ""));
        }
        List<String> rows = new ArrayList<>(server.run(new Source("s.sql", script)));
        for (String table : outputs) {
            server.query("select * from " + table).rows().forEach(row -> rows.add(table + row));
        }
        return ordered ? rows : rows.stream().sorted().toList();
    }
}
