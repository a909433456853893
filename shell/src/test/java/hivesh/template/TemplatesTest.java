package hivesh.template;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hivesh.catalog.Field;
import hivesh.catalog.Partition;
import hivesh.catalog.Table;
import hivesh.sql.syntax.TableName;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemplatesTest {
    @Test
    void multiInsertKeepsTheSharedFilterOnTheSourceAndEveryComment() throws Declined {
        String sql = """
                insert into a select id from t where pt = '1' and k = 'a'; -- first
                insert into b select id from t where pt = '1';
                select 1;""";

        assertThat(apply("multi-insert", sql)).isEqualTo("""
                -- first
                from (select * from t where pt = '1') t
                insert into a
                  select id where k = 'a'
                insert into b
                  select id;
                select 1;""");
    }

    @Test
    void distributeByRandScopesItsReducersAndKeepsLineEnds() throws Declined {
        assertThat(apply("distribute-by-rand", "insert into a\r\nselect * from t;\r\n", "reducers=4", "seed=7"))
                .isEqualTo(
                        "!with mapreduce.job.reduces=4\r\ninsert into a\r\nselect * from t\r\ndistribute by rand(7);\r\n");
    }

    @Test
    void distributeByRandUsesColumnsWhereRandWouldHarm() throws Declined {
        assertThat(apply("distribute-by-rand", "insert into a partition (d) select id, d from t"))
                .endsWith("distribute by d");
        assertThat(apply("distribute-by-rand", "insert into a select t.id from t join u on t.id = u.id"))
                .endsWith("distribute by t.id");
    }

    @Test
    void checkNullQuotesWhatIsNoExpression() throws Declined {
        assertThat(apply("checkNull", "", "a`; drop table t"))
                .isEqualTo(
                        "(`a``; drop table t` is not null and cast(`a``; drop table t` as string) not in ('', 'null', 'NULL'))");
    }

    @Test
    void checkNullWorksOnColumnsAtTheCursorOfHalfTypedText() throws Declined {
        String typed = "select * from t where a, t.b";

        assertThat(new CheckNull()
                        .apply(new Request(typed, typed.length(), List.of(), Facts.NONE))
                        .applyTo(typed))
                .startsWith("select * from t where ((a is not null and")
                .contains("(t.b is not null and");
    }

    @Test
    void saltedJoinQuotesHotValues() throws Declined {
        assertThat(apply("salted-join", "select a.id from a left join b on a.k = b.k", "hot=o'neil"))
                .contains("'o\\'neil'");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "multi-insert | insert into t select a from t; insert into b select a from t | both write and read",
                "multi-insert | insert overwrite table a select count(*) from t; insert overwrite table a select count(x) from t | OVERWRITE",
                "multi-insert | insert into a select x from t; insert into a select y from t | one row of aggregates",
                "multi-insert | insert into a (x) select count(*) from t; insert into a (y) select count(k) from t | different columns",
                "multi-insert | insert into a select x from t limit 1; insert into b select x from t | limit 1",
                "multi-insert | insert into a select rand() from t; insert into b select x from t | rand()",
                "multi-insert | insert into a select x from t; set a.b=1; insert into b select x from t | found no INSERTs",
                "multi-insert | insert into a select x from t; !with a.b=1 insert into b select x from t | settings of its own",
                "distribute-by-rand | insert into a select x from t order by x | ORDER BY",
                "distribute-by-rand | select x from t | found no INSERT",
                "checkNull | select * from t where checkNull(uuid()) | evaluated twice",
                "count-distinct | select k, count(distinct v) from t group by k | GROUP BY",
                "count-distinct | select count(distinct v), avg(x) from t | cannot be computed in parts",
                "count-distinct | select count(distinct v, x) from t | cannot be computed in parts",
                "salted-join | select * from a left join b on a.k = b.k | list the columns",
                "salted-join | select a.id from a full join b on a.k = b.k | left or inner",
                "hourly-scratch-table | create table x as select 1 | found no table",
                "count-distinct | select from | line 1"
            })
    void declinesAndSaysWhy(String template, String sql, String reason) {
        assertThatThrownBy(() -> apply(template, sql))
                .isInstanceOf(Declined.class)
                .hasMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource({
        "transactional, true, 0, transactional",
        "comment, none, 4, bucketed",
        "skip.header.line.count, 1, 0, skips lines"
    })
    void rewritePartitionDeclinesWhereItCouldHarmTheTable(
            String property, String value, String buckets, String reason) {
        Table table = new Table(
                new TableName("d", "t"),
                List.of(new Field("id", "int")),
                List.of(),
                Map.of("Location", "/t", "Num Buckets", buckets),
                Map.of(property, value));

        assertThatThrownBy(() -> RewritePartition.statement(table, Partition.WHOLE_TABLE, 1))
                .hasMessageContaining(reason);
    }

    private static String apply(String template, String sql, String... arguments) throws Declined {
        return Template.named(template)
                .orElseThrow()
                .apply(new Request(sql, Request.NO_CURSOR, List.of(arguments), Facts.NONE))
                .applyTo(sql);
    }
}
