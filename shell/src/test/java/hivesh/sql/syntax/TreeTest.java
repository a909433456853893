package hivesh.sql.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hivesh.sql.Statement;
import hivesh.sql.Variables;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TreeTest {
    private static Tree parse(String sql) throws SyntaxException {
        return Tree.parse(Statement.of(sql), Variables.NONE.with("hivevar:t", "dw.events"));
    }

    @Test
    void spansPointAtTheTextAsWritten() throws SyntaxException {
        Tree tree = parse("select /* 茶😀 */ a\r\nfrom ${t} e -- it's\r\nwhere (b = 1 or c) and d limit ${n}");
        assertThat(tree.tablesRead().getFirst().table()).contains(new TableName("dw", "events"));
        assertThat(tree.tablesRead().getFirst().nameSpan().text()).isEqualTo("${t}");
        assertThat(tree.selects().getFirst().filters()).extracting(Node::text).containsExactly("(b = 1 or c)", "d");
    }

    @Test
    void anUnboundVariableStaysInAName() throws SyntaxException {
        assertThat(parse("insert into ${db}.t_${day} partition (d=${day}) select 1")
                        .tablesWritten())
                .containsExactly(new TableName("${db}", "t_${day}"));
    }

    @Test
    void namesFromWithAreNoTables() throws SyntaxException {
        Tree tree = parse("with t as (select * from t), u as (select * from t) select * from u join v join x.u");
        assertThat(tree.tablesRead())
                .extracting(read -> read.table().orElseThrow().toString())
                .containsExactlyInAnyOrder("t", "v", "x.u");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "select (a from t      | from | expects )",
                "select a from t where | e    | ends too early",
                "select a ； from t     | ；    | cannot parse",
                "selec 1               | selec | cannot parse"
            })
    void errorsHaveAPlace(String sql, String place, String reason) {
        assertThatThrownBy(() -> parse(sql)).isInstanceOfSatisfying(SyntaxException.class, error -> {
            assertThat(error.span().text()).isEqualTo(place);
            assertThat(error.reason()).contains(reason);
            assertThat(error.isCertain()).isTrue();
        });
    }

    @Test
    void anErrorBesideAnUnboundVariableIsUncertain() {
        assertThatThrownBy(() -> parse("select a from t where b = 1 ${more}"))
                .isInstanceOfSatisfying(
                        SyntaxException.class,
                        error -> assertThat(error.isCertain()).isFalse());
    }

    @Test
    void aLongChainIsOneNode() throws SyntaxException {
        Tree tree = parse("select 1 from t where a = 0" + " or a = 1".repeat(5000));
        assertThat(tree.all(Kind.OR))
                .singleElement()
                .satisfies(or -> assertThat(or.children()).hasSize(5001));
    }

    @Test
    void everyPrefixParsesOrFailsCleanly() {
        String sql = "with w as (select a, count(*) over (partition by b) from t) insert overwrite table o "
                + "partition (d='1') select case when a in (1, 2) then `x y` end from w union all select 1 order by 1";
        int parsed = 0;
        for (int end = 1; end <= sql.length(); end++) {
            try {
                parse(sql.substring(0, end));
                parsed++;
            } catch (SyntaxException e) {
                assertThat(e.span().end()).isLessThanOrEqualTo(end);
            }
        }
        assertThat(parsed).isPositive();
    }
}
