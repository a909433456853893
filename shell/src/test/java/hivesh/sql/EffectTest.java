package hivesh.sql;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EffectTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            READ      | select 'insert into t', `insert` from t -- insert
            READ      | with a as (select 1) select * from a
            READ      | (select 1) union all (select 2)
            READ      | explain insert into t select 1
            READ      | show create table t
            READ      | dfs -count /x
            SESSION   | set a=1
            SESSION   | add jar /x.jar
            SESSION   | delete jar /x.jar
            SESSION   | create temporary macro m(x int) x
            OVERWRITE | INSERT OVERWRITE TABLE t select 1
            OVERWRITE | with a as (select 1) insert overwrite table t select * from a
            OVERWRITE | create table t as select 1
            OVERWRITE | load data inpath '/x' overwrite into table t
            APPEND    | insert into t values (1)
            APPEND    | with a as (select 1) insert into t select * from a
            APPEND    | from s insert overwrite table a select x insert into b select x
            APPEND    | select transform(a) using 'cat' from t
            APPEND    | from t map a using 'cat' as b
            APPEND    | explain analyze insert into t select 1
            APPEND    | merge into t using s on true when matched then delete
            APPEND    | load data inpath '/x' into table t
            APPEND    | dfs -rm /x
            APPEND    | from t ${rest}
            APPEND    | ${statement}
            APPEND    | frobnicate t
            """)
    void doubtCountsAsTheWorstCase(Effect expected, String sql) {
        assertThat(Effect.of(Lexer.significant(sql))).isEqualTo(expected);
    }
}
