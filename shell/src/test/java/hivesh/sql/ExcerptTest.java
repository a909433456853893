package hivesh.sql;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ExcerptTest {
    @Test
    void hidesASecretWhoseNameIsOnAnEarlierLine() {
        Source source = new Source("a.sql", "alter table t set tblproperties ('password' =\n'hunter2' oops)", 4);
        int oops = source.text().indexOf("oops");

        assertThat(Excerpt.of(new Span(source, oops, oops + 4), String::length, text -> text))
                .isEqualTo(" --> a.sql:6:11\n  |\n6 | '*******' oops)\n  |           ^^^^\n");
    }
}
