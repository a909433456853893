package hivesh.result;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.config.Settings;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DelimitedExportTest {
    private final FormulaGuard guard = new FormulaGuard(true);

    @ParameterizedTest
    @EnumSource(names = {"CSV", "TSV"})
    void formulasStayTextInHeadersAndCells(ExportFormat format) throws IOException {
        assertThat(export(format, new Column("=h", HiveType.STRING), "=1+1", "@SUM(A1)", "-2+3", " +A1", "＝1", "a=b"))
                .isEqualTo("'=h\n'=1+1\n'@SUM(A1)\n'-2+3\n' +A1\n'＝1\na=b\n");
        assertThat(guard.report().orElseThrow()).startsWith("6 values");
    }

    @Test
    void numbersStayNumbers() throws IOException {
        assertThat(export(ExportFormat.CSV, new Column("s", HiveType.STRING), "-5", "+1.5e-3", "-"))
                .isEqualTo("s\n-5\n+1.5e-3\n-\n");
        assertThat(export(ExportFormat.CSV, new Column("d", HiveType.DOUBLE), -5.0, Double.NEGATIVE_INFINITY))
                .isEqualTo("d\n-5.0\n-Infinity\n");
        assertThat(guard.report()).isEmpty();
    }

    @Test
    void anEmptyRowAndTheWordNullAreQuoted() throws IOException {
        assertThat(export(ExportFormat.CSV, new Column("s", HiveType.STRING), "", "NULL", null))
                .isEqualTo("s\n\"\"\n\"NULL\"\nNULL\n");
    }

    private String export(ExportFormat format, Column column, Object... values) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ResultPrinter printer = format.printer(Settings.DEFAULTS, Collections.singletonList(column), guard, out);
        printer.print(RowBatch.ofRows(
                Arrays.stream(values).map(Collections::singletonList).toList()));
        printer.finish();
        return out.toString(StandardCharsets.UTF_8);
    }
}
