package hivesh.result;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hivesh.config.Settings;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class XlsxPrinterTest {
    private static final List<Column> ONE_STRING = List.of(new Column("s", HiveType.STRING));

    @TempDir
    Path folder;

    @Test
    void whatExcelWouldChangeIsText() throws IOException {
        Path file = folder.resolve("a.xlsx");
        try (OutputStream out = Files.newOutputStream(file)) {
            ResultPrinter printer = ExportFormat.XLSX.printer(
                    Settings.DEFAULTS,
                    List.of(ONE_STRING.getFirst(), new Column("n", HiveType.BIGINT)),
                    new FormulaGuard(true),
                    out);
            printer.print(RowBatch.ofRows(
                    List.of(List.of("=1+1", 1234567890123456789L), List.of("007", 42L), List.of("a\1_x0041_", 0L))));
            printer.finish();
        }
        try (ZipFile zip = new ZipFile(file.toFile())) {
            assertThat(new String(
                            zip.getInputStream(zip.getEntry("xl/worksheets/sheet1.xml"))
                                    .readAllBytes(),
                            UTF_8))
                    .contains(">=1+1</t>", ">007</t>", ">1234567890123456789</t>", "<v>42</v>", "a_x0001__x005F_x0041_")
                    .doesNotContain("<f>");
        }
    }

    @Test
    void refusesWhatExcelCannotHold() throws IOException {
        ResultPrinter printer = ExportFormat.XLSX.printer(
                Settings.DEFAULTS, ONE_STRING, new FormulaGuard(true), OutputStream.nullOutputStream());
        assertThatThrownBy(() -> printer.print(RowBatch.ofRows(Collections.nCopies(1_048_576, List.of("x")))))
                .hasMessageContaining("1,048,575 rows");
        assertThatThrownBy(() -> printer.print(RowBatch.ofRows(List.of(List.of("x".repeat(32_768))))))
                .hasMessageContaining("32,767");
    }
}
