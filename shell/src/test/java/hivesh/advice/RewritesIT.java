package hivesh.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hivesh.catalog.Catalog;
import hivesh.session.SessionException;
import hivesh.sql.Source;
import hivesh.sql.Variables;
import hivesh.sql.syntax.TableName;
import hivesh.template.Declined;
import hivesh.template.Facts;
import hivesh.template.Request;
import hivesh.template.Template;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs both versions of each safe fix and each template on real Hive, and compares the rows. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class RewritesIT {
    private static final String DATABASE = "advice_rewrites";
    private static final String FIXTURE = """
            set hive.stats.column.autogather=false;
            set hive.compute.query.using.stats=false;
            create table t (id int, k string, v string) partitioned by (pt string);
            insert into t partition (pt='full') values (1, 'a', 'x'), (2, 'a', ''), (3, null, 'null'), (4, '', 'NULL'),
              (5, 'null', null), (6, 'b', 'x'), (null, null, ' '), (8, 'NULL', 'y，z'), (9, '', 'Null'), (1, 'a', 'x');
            alter table t add partition (pt='empty');
            """;

    private final AtomicInteger tables = new AtomicInteger();
    private JdbcQueries server;
    private String directory;

    @BeforeAll
    void createTables() throws Exception {
        server = new JdbcQueries();
        directory = server.create(DATABASE, new Source("fixture", FIXTURE));
    }

    @AfterAll
    void close() throws SQLException {
        server.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"full", "empty"})
    void safeFixOfANullChain(String pt) throws Exception {
        String from = " from t where pt = '" + pt + "'";
        assertSafeFixKeepsRows(
                "null-check-chain", "select id" + from + " and v != '' and id > 0 and v <> 'null' and 'NULL' != v");
        assertSafeFixKeepsRows(
                "null-check-chain",
                "select id, not (v is not null and v != '' and v != 'null' and v != 'NULL')" + from);
    }

    @ParameterizedTest
    @ValueSource(strings = {"full", "empty"})
    void safeFixOfASingleReducerDistinct(String pt) throws Exception {
        String original =
                "select count(distinct k), count(distinct v), count(*), count(v), min(id), max(v) from t where pt = '%s'";
        String one = "select count(distinct k) + 2, count(*) from t where id > 0 and pt = '%s'";
        for (String sql : List.of(original, one)) {
            // An empty input is never large, so the fix is taken from the full one.
            String fixed = safelyFixed("single-reducer-distinct", sql.formatted("full"))
                    .replace("'full'", "'" + pt + "'");
            assertThat(run(fixed)).hasSize(1).isEqualTo(run(sql.formatted(pt)));
        }
    }

    /** The original cannot run, so the fix is held to the text that was meant. */
    @ParameterizedTest
    @ValueSource(strings = {"full", "empty"})
    void safeFixOfStrayText(String pt) throws Exception {
        String stray =
                "use %s；\nuse %1$s; 每日统计\nselect\u00A0id，concat（v, ‘，’）from t where pt ＝ “%s” and （v is null or v != 'y，z'）"
                        .formatted(DATABASE, pt);
        String meant = "select id, concat(v, '，') from t where pt = '%s' and (v is null or v != 'y，z')".formatted(pt);

        assertThatThrownBy(() -> run(stray)).isInstanceOf(SessionException.class);
        assertThat(run(safelyFixed("stray-text", stray)))
                .hasSize(pt.equals("full") ? 9 : 0)
                .isEqualTo(run(meant));
    }

    @Test
    void checkNullIsFalseForEachSpellingAndNeverNull() throws Exception {
        assertThat(run(rewritten("checkNull", "select id, checkNull(id, v) from t where pt = 'full'")))
                .containsExactly(
                        "[1, true]",
                        "[1, true]",
                        "[2, false]",
                        "[3, false]",
                        "[4, false]",
                        "[5, false]",
                        "[6, true]",
                        "[8, true]",
                        "[9, true]",
                        "[null, false]");
    }

    @Test
    void saltedJoinKeepsItsRows() throws Exception {
        String sql =
                "select a.id, b.id, b.k from t a left join (select * from t where pt = 'full') b on a.k = b.k where a.pt = 'full'";

        assertThat(run(rewritten("salted-join", sql, "hot=a")))
                .hasSizeGreaterThan(10)
                .isEqualTo(run(sql));
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"full", "empty"})
    void multiInsertKeepsItsRows(String pt) throws Exception {
        String from = " from t where pt = '" + pt + "' and ";
        assertTemplateWritesTheSame(
                "multi-insert",
                "insert into OUT partition (p='1') select 'a', count(*)" + from + "k = 'a';"
                        + "insert into OUT partition (p='1') select 'none', count(v)" + from + "k = 'none';"
                        + "insert into OUT partition (p='1') select 'null', count(*)" + from + "k is null;");
        assertTemplateWritesTheSame(
                "multi-insert",
                "insert overwrite table OUT partition (p='1') select k, id" + from + "id < 5;"
                        + "insert overwrite table OUT partition (p='2') select k, count(*)" + from
                        + "(v = '' or v is null) group by k;");
    }

    @Tag("slow")
    @Test
    void distributeByRandKeepsItsRowsAndSetsTheFiles() throws Exception {
        String table = assertTemplateWritesTheSame(
                "distribute-by-rand", "insert overwrite table OUT partition (p='1') select k, id from t", "reducers=2");
        assertThat(files(table)).isEqualTo(2);

        List<String> before = run("select * from " + table);
        run(rewritten("rewrite-partition", "", table, "p=1", "reducers=1"));
        assertThat(run("select * from " + table)).isEqualTo(before);
        assertThat(files(table)).isEqualTo(1);

        assertTemplateWritesTheSame(
                "distribute-by-rand",
                "insert overwrite table OUT partition (p='1') select k, count(*) from t group by k");
    }

    @Tag("slow")
    @Test
    void hourlyScratchTableKeepsItsRows() throws Exception {
        String script = "drop table if exists OUT_tmp; create table OUT_tmp as select k, id from t;"
                + "insert into OUT partition (p='1') select OUT_tmp.k, id from OUT_tmp;";
        server.query("set hivevar:hour=07");
        assertTemplateWritesTheSame("hourly-scratch-table", script);
        assertTemplateWritesTheSame("hourly-scratch-table", script, "key=hour");
    }

    @Test
    void aScriptWithATemporaryScratchTableRunsTwiceInOneSession() throws Exception {
        String script = rewritten(
                "hourly-scratch-table", "drop table if exists twice; create table twice (a int); select a from twice;");

        assertThat(script).contains("create temporary table");
        assertThat(run(script + script)).isEmpty();
    }

    @Test
    void rewritePartitionDeclinesWhereTheFilesMayHoldMoreThanTheTableShows() throws Exception {
        run("""
                create table wide (a string, b string) partitioned by (p string) stored as orc;
                insert into wide partition (p='1') values ('007', 'undeclared');
                create external table narrow (a string) partitioned by (p string) stored as orc;
                alter table narrow add partition (p='1') location '%s/wide/p=1';
                create table raw (a int, b int) partitioned by (p string) row format delimited fields terminated by ',';
                alter table raw add partition (p='1');
                alter table raw set serdeproperties ('field.delim'='|');
                """.formatted(directory));

        assertThat(rewritten("rewrite-partition", "", "wide", "p=1")).contains("insert overwrite");
        assertThatThrownBy(() -> rewritten("rewrite-partition", "", "narrow", "p=1"))
                .hasMessageContaining("no record");
        assertThat(rewritten("rewrite-partition", "", "narrow", "p=1", "keep=columns"))
                .contains("insert overwrite");
        assertThatThrownBy(() -> rewritten("rewrite-partition", "", "raw", "p=1", "reducers=1"))
                .hasMessageContaining("is text");
        assertThatThrownBy(() -> rewritten("rewrite-partition", "", "raw", "p=1", "reducers=1", "keep=columns"))
                .hasMessageContaining("differ from its table's");
        run("dfs -mv %s/wide/p=1/000000_0 %1$s/wide/p=1/part-0.orc".formatted(directory));
        run("analyze table narrow partition (p='1') compute statistics");
        assertThatThrownBy(() -> rewritten("rewrite-partition", "", "narrow", "p=1"))
                .hasMessageContaining("no record");
        run("alter table wide add columns (c string)");
        assertThatThrownBy(() -> rewritten("rewrite-partition", "", "wide", "p=1"))
                .hasMessageContaining("differ from its table's");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "from t insert into t partition (pt='x') select 1, k, v insert into t partition (pt='x') select 2, k, v | 10087",
                "!with hive.groupby.skewindata=true select id, count(distinct k), count(distinct v) from t group by id | 10022",
                "!with hive.groupby.skewindata=true hive.execution.engine=mr select count(distinct k), count(distinct v) from t | 10022"
            })
    void whatTheErrorRulesForetellComesTrue(String sql, String error) {
        assertThatThrownBy(() -> run(sql)).hasMessageContaining(error);
    }

    private void assertSafeFixKeepsRows(String rule, String sql) throws Exception {
        assertThat(run(safelyFixed(rule, sql))).isEqualTo(run(sql));
    }

    /** Returns the table that the rewritten script wrote. */
    private String assertTemplateWritesTheSame(String template, String script, String... arguments) throws Exception {
        String original = "out" + tables.incrementAndGet();
        String changed = "out" + tables.incrementAndGet();
        for (String table : List.of(original, changed)) {
            server.query("create table " + table + " (k string, n bigint) partitioned by (p string) stored as orc");
        }
        run(script.replace("OUT", original));
        run(rewritten(template, script.replace("OUT", changed), arguments));
        assertThat(run("select * from " + changed)).isEqualTo(run("select * from " + original));
        return changed;
    }

    private long files(String name) throws SessionException {
        Catalog catalog = new Catalog(server);
        return catalog.survey(catalog.table(new TableName(DATABASE, name)).orElseThrow())
                .orElseThrow()
                .total()
                .files();
    }

    private Server session() {
        return new Server(server, new Catalog(server), key -> Optional.empty());
    }

    private String safelyFixed(String rule, String sql) throws Exception {
        // Tez would rewrite a DISTINCT itself, and leave nothing to fix.
        String engine = "set hive.execution.engine=mr;\n";
        Linter linter = new Linter(
                new Adviser(List.of(Rules.named(rule)), 1), Optional.of(session()), DATABASE, Variables.NONE);
        Fixer.Result result = new Fixer(linter, false).fix(linter.lint(new Source("s.sql", engine + sql)));
        assertThat(result.applied()).as("safe fixes of %s", sql).isPositive();
        return result.report().source().text().substring(engine.length());
    }

    private String rewritten(String template, String sql, String... arguments) throws Declined {
        Facts facts = new Context(Optional.of(session()), DATABASE, Variables.NONE, Map.of(), Map.of());
        return Template.named(template)
                .orElseThrow()
                .apply(new Request(sql, Request.NO_CURSOR, List.of(arguments), facts))
                .applyTo(sql);
    }

    /** The last statement's rows, sorted. */
    private List<String> run(String script) throws Exception {
        return server.run(new Source("s.sql", script)).stream().sorted().toList();
    }
}
