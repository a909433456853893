package hivesh.repl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SpotTest {
    private static Spot at(String marked) {
        return Spot.at(marked.replace("|", ""), marked.indexOf('|'), ";");
    }

    private static List<String> visible(String marked) {
        return ((Slot.Columns) at(marked).slot())
                .relations().stream()
                        .flatMap(relation -> Stream.concat(
                                relation.columns().stream(),
                                relation.tables().stream().map(table -> "*" + table.table())))
                        .toList();
    }

    @Test
    void findsColumnsThroughAliasesCtesAndSubqueries() {
        assertThat(visible("select e.| from dw.events e join users u")).containsExactly("*events");
        assertThat(visible("select na| from events, users")).containsExactly("*events", "*users");
        assertThat(visible("with c as (select a, f(b, 1) as n from t) select c.| from c"))
                .containsExactly("a", "n");
        assertThat(visible("select s.| from (select u.*, 1 k from t join u) s")).containsExactly("k", "*u");
        assertThat(visible("select 1 from a where exists (select | from b)")).containsExactly("*b", "*a");
        assertThat(visible("select x from a union all select | from b; select 1 from c"))
                .containsExactly("*b");
    }

    @Test
    void knowsWhatElseFits() {
        assertThat(at("select * from dw.ev|")).isEqualTo(new Spot(new Slot.Tables("dw", List.of()), "ev", ""));
        assertThat(at("use |").slot()).isEqualTo(Slot.Listed.DATABASES);
        assertThat(at("select '${da|").slot()).isEqualTo(Slot.Listed.VARIABLES);
        assertThat(at("set hive.exec.parallel=|").slot()).isEqualTo(new Slot.OneOf(List.of("true", "false")));
        assertThat(at("load data local inpath '/tm|")).isEqualTo(new Spot(Slot.Listed.PATHS, "/tm", ""));
        assertThat(at("select nvl(a, |").call()).isEqualTo("nvl");
        assertThat(at("select 1 -- fr|").slot()).isEqualTo(new Slot.OneOf(List.of()));
    }

    @Test
    void theWordIsAlwaysWhatStandsBeforeTheCursor() {
        String text =
                "!set a b\nwith c as (select t.*, `a b` from d.t) select f((x)), '${v}' from c, (select * from u)) s"
                        + " where pt in ('1', '2') /* c */ union select .; set a=b; = 'x'; . in (";
        for (int end = 0; end <= text.length(); end++) {
            for (int cursor = 0; cursor <= end; cursor++) {
                assertThat(text.substring(0, cursor))
                        .endsWith(Spot.at(text.substring(0, end), cursor, ";").word());
            }
        }
    }
}
