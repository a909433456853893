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
            IDEMPOTENT | create table t as select 1
            WRITE     | load data inpath '/x' overwrite into table t
            WRITE     | insert into t values (1)
            WRITE     | with a as (select 1) insert into t select * from a
            WRITE     | from s insert overwrite table a select x insert into b select x
            WRITE     | select transform(a) using 'cat' from t
            WRITE     | from t map a using 'cat' as b
            WRITE     | explain analyze insert into t select 1
            WRITE     | merge into t using s on true when matched then delete
            WRITE     | load data inpath '/x' into table t
            WRITE     | dfs -rm /x
            WRITE     | from t ${rest}
            UNKNOWN   | ${statement}
            UNKNOWN   | frobnicate t
            UNKNOWN   | lock table t shared
            UNKNOWN   | create or replace temporary view v as select 1
            WRITE     | explain reoptimization insert overwrite table t select 1
            WRITE     | explain formatted analyze select 1
            WRITE     | explain frobnicate insert into t select 1
            WRITE     | alter table t rename to u
            WRITE     | alter table t add columns (b int)
            WRITE     | drop table t
            WRITE     | create temporary table t as select 1
            IDEMPOTENT | drop table if exists t
            IDEMPOTENT | alter table t add if not exists partition (p='a')
            READ      | explain vectorization only detail select analyze from t
            READ      | explain analyze table t compute statistics
            READ      | set hivevar:a.b-c
            READ      | set -v
            SESSION   | set a>=1
            SESSION   | set time zone Asia/Shanghai
            SESSION   | set role admin
            SESSION   | prepare p from select * from t where a = ?
            """)
    void doubtCountsAsTheWorstCase(Effect expected, String sql) {
        assertThat(Effect.of(Lexer.significant(sql))).isEqualTo(expected);
    }
}
