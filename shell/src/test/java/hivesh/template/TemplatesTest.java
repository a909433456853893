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
import org.junit.jupiter.params.provider.ValueSource;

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

    @ParameterizedTest
    @ValueSource(
            strings = {
                "select a from t where is_ok;",
                "select a from t where not false",
                "select sum(a) from t where f(b)"
            })
    void checkNullLeavesAConditionAtTheCursorAlone(String typed) {
        assertThatThrownBy(() -> new CheckNull().apply(new Request(typed, typed.length(), List.of(), Facts.NONE)))
                .isInstanceOf(Declined.class);
    }

    @Test
    void multiInsertKeepsAnAliasInBackticksAndTellsADateFromAString() throws Declined {
        assertThat(apply(
                        "multi-insert",
                        "insert into a select `表`.x from t `表` where d = date '2026-01-01';"
                                + "insert into b select x from t `表` where d = '2026-01-01'"))
                .isEqualTo("""
                from (select * from t `表` where d = date '2026-01-01' or d = '2026-01-01') `表`
                insert into a
                  select `表`.x where d = date '2026-01-01'
                insert into b
                  select x where d = '2026-01-01'""");
    }

    @Test
    void saltedJoinDeclinesAHotValueThatAnotherTypeSpellsDifferently() {
        assertThatThrownBy(() -> apply("salted-join", "select a.id from a join b on a.k = b.k", "hot=2026-01-01"))
                .hasMessageContaining("types are not known");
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
                "multi-insert | insert into a select k from t group by k with rollup; insert into b select k from t group by k | ROLLUP",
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
                "count-distinct | select from | line 1",
                "checkNull | select a from t where b is not null; | found no checkNull",
                "checkNull | select a from t where b is not null and is_ok; | found no checkNull",
                "checkNull | create temporary macro checknull(x int) x is null; select checkNull(a) from t | of its own",
                "checkNull | select a from t where b != '' | found no checkNull",
                "checkNull | select a from t where (b, c | would not parse",
                "checkNull | set hivevar:c=a or b; select 1 from t where ${c} != 'null' | is inside",
                "count-distinct | select(count(distinct v)) from t | would not parse",
                "count-distinct | select count(distinct ${columns}) from t | any SQL",
                "count-distinct | select count(distinct a), count(distinct b) from t where rand() < 0.5 | each copy",
                "count-distinct | select (select count(distinct a) from u where u.k = t.k) from t | cut this subquery off",
                "distribute-by-rand | insert into a select x from (select x from t order by x) s | subquery sorts",
                "distribute-by-rand | with s as (select x from t cluster by x) insert into a select x from s | subquery sorts",
                "distribute-by-rand | create view v as select x from t order by x; insert into a select * from v | is a view",
                "distribute-by-rand | set mapreduce.job.reduces=1; insert into a select x from t sort by x | one reducer",
                "distribute-by-rand | set mapred.reduce.tasks = 1; insert into a select x from t | one reducer",
                "distribute-by-rand | !with hive.exec.reducers.max=1 insert into a select x from t | one reducer",
                "distribute-by-rand | insert into a select s.r from (select rand() r, k from t) s join u on s.k = u.k | random value",
                "distribute-by-rand | create table a (x int) clustered by (x) into 2 buckets; insert into a select x from t | buckets",
                "multi-insert | use d; insert into d.t select a from t; insert into b select a from t | could be one table",
                "multi-insert | insert into ${out} select a from t; insert into b select a from t | could be one table",
                "multi-insert | set hivevar:out=t; insert into ${out} select a from t; insert into b select a from t | both write and read",
                "multi-insert | create view v as select * from a; insert into a select x from v; insert into b select x from v | is a view",
                "multi-insert | insert into a select x from t where d = 1 and ${f}; insert into b select x from t where d = 1 | any SQL",
                "multi-insert | insert into a select x from t ${where}; insert into b select x from t ${where} | any SQL",
                "multi-insert | set hivevar:f=a and b; insert into a select x from t where ${f} = 1; insert into b select x from t | is inside",
                "multi-insert | insert overwrite directory '/x/y' select a from t; insert overwrite directory '/x' select b from t | share the directory",
                "multi-insert | insert overwrite table a partition (p=1) if not exists select count(*) from t; insert into a partition (p=1) select count(x) from t | IF NOT EXISTS",
                "multi-insert | insert into a select x from t; !with a.b=1 /* ; */ insert into b select x from t | settings of its own",
                "salted-join | select a.id, ${more} from a left join b on a.k = b.k | list the columns",
                "salted-join | select a.id from (select rand() id, k from t) a left join b on a.k = b.k | another salt",
                "hourly-scratch-table | drop table x; create table x as select 1; select * from x; alter table x rename to y | outlast",
                "hourly-scratch-table | drop table x; create table x as select 1; create view v as select * from x | outlast",
                "hourly-scratch-table | insert into y select * from x; drop table x; create table x as select 1; select * from x | earlier run",
                "hourly-scratch-table | drop table x; create table x as select 1; select * from x; dfs -cp /warehouse/x /out | another way",
                "hourly-scratch-table | drop table x; create table x as select 1; use other; select * from x | found no table"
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

        assertThatThrownBy(() -> RewritePartition.statement(table, Partition.WHOLE_TABLE, Facts.NONE))
                .hasMessageContaining(reason);
    }

    private static String apply(String template, String sql, String... arguments) throws Declined {
        return Template.named(template)
                .orElseThrow()
                .apply(new Request(sql, Request.NO_CURSOR, List.of(arguments), Facts.NONE))
                .applyTo(sql);
    }
}
