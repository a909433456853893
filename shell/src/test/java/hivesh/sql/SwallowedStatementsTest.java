package hivesh.sql;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SwallowedStatementsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "set hivevar:a=O'Brien;\r\nselect 10;\r\nset hivevar:b=D'Arcy",
                "set hivevar:day=20260517 -- today\r\n\r\nINSERT into g values (77)",
                "SET a.b = 'x y'\nset c=1",
                "set a=1；\nselect 1"
            })
    void aSetThatWouldTakeInAStatementIsRefused(String sql) {
        assertThatThrownBy(() -> SwallowedStatements.refuseIn(Statement.of(sql)))
                .isInstanceOf(ScriptException.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "set hivevar:q=with a as (select 1)\nselect 2",
                "set hivevar:q=\nselect 2",
                "set hivevar:columns=a,\nb",
                "set a=f('x;\ny')"
            })
    void aValueOfSeveralLinesIsNot(String sql) {
        assertThatCode(() -> SwallowedStatements.refuseIn(Statement.of(sql))).doesNotThrowAnyException();
    }
}
