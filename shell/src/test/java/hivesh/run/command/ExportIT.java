package hivesh.run.command;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.testing.Hivesh;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ExportIT {
    private final Hivesh hivesh = Hivesh.connected();

    @Test
    void savesTheLastResultOrAQueryByExtension() {
        Hivesh.Result result = hivesh.run("--numberFormat=0", "-e", """
                select 1.5 n, 'a,b' s;
                !export ~/a.csv
                !export ~/a.jsonl
                !export '~/a b.tsv' select 2 n,
                  'x' s;
                !export ~/a.md
                """);
        assertThat(result.exitCode()).as(result.err()).isZero();
        assertThat(hivesh.home().resolve("a.csv")).hasContent("n,s\n1.5,\"a,b\"");
        assertThat(hivesh.home().resolve("a.jsonl")).hasContent("{\"n\":1.5,\"s\":\"a,b\"}");
        assertThat(hivesh.home().resolve("a b.tsv")).hasContent("n\ts\n2\tx");
        assertThat(hivesh.home().resolve("a.md")).content().contains("| 2 | x |");
    }

    @Test
    void keepsFormulasTextUnlessAskedToBeExact() {
        Hivesh.Result result = hivesh.run("--outputformat=csv2", "-e", """
                select '=1+1' a, '@SUM(A1)' b, -5 n;
                !export a.csv
                !export b.csv --exact
                !export c.csv --exact select '=1+1' a;
                """);
        assertThat(result.lines()).containsExactly("a,b,n", "=1+1,@SUM(A1),-5");
        assertThat(result.err()).containsOnlyOnce("2 values that a spreadsheet would run");
        assertThat(hivesh.home().resolve("a.csv")).hasContent("a,b,n\n'=1+1,'@SUM(A1),-5");
        assertThat(hivesh.home().resolve("b.csv")).hasContent("a,b,n\n=1+1,@SUM(A1),-5");
        assertThat(hivesh.home().resolve("c.csv")).hasContent("a\n=1+1");
    }

    @Test
    void aFailedExportLeavesTheOldFileAndNoDraft() throws IOException {
        Path old = hivesh.write("out/a.xlsx", "old");
        Hivesh.Result result = hivesh.run("--force", "-e", """
                !export ~/out/a.xlsx select repeat('x', 40000) s;
                !export ~/out/a.txt;
                select 1;
                set hivevar:a=1;
                !export ~/out/b.csv
                !export ~/out/b.csv drop table if exists never_there;
                """);
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("32,767", "must end in .csv", "no whole result", "only reads");
        assertThat(old).hasContent("old");
        assertThat(old.getParent().toFile().list()).containsExactly("a.xlsx");
    }
}
