package hivesh.result;

import hivesh.config.ConfigException;
import hivesh.config.Setting;
import hivesh.config.Settings;
import hivesh.result.DelimitedPrinter.Quoting;
import hivesh.result.JsonPrinter.Layout;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The kinds of file that a result can be saved as, named by their extensions. */
public enum ExportFormat {
    CSV,
    TSV,
    JSONL,
    MD,
    MARKDOWN,
    XLSX;

    public static Optional<ExportFormat> of(Path file) {
        String name = file.toString().toUpperCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format -> name.endsWith("." + format.name()))
                .findFirst();
    }

    /**
     * Of the user's settings only the spelling of NULL counts, since the others can round or cut values.
     *
     * @param guard for the formats in which a spreadsheet cannot tell text from formulas
     */
    public ResultPrinter printer(Settings user, List<Column> columns, FormulaGuard guard, OutputStream out)
            throws IOException {
        try {
            Settings exact = Settings.DEFAULTS
                    .with(Setting.BINARY_AS_TEXT, "false")
                    .with(Setting.NULL_AS_EMPTY, user.text(Setting.NULL_AS_EMPTY));
            Cells cells = new Cells(exact, columns, Screen.NONE);
            return switch (this) {
                case CSV -> new DelimitedExport(cells, ",", Quoting.RFC_4180, guard, out);
                case TSV -> new DelimitedExport(cells, "\t", Quoting.WHERE_AMBIGUOUS, guard, out);
                case JSONL -> new JsonPrinter(exact, columns, Layout.LINES, Screen.NONE, out);
                case MD, MARKDOWN -> new MarkdownPrinter(cells, true, out);
                case XLSX -> new XlsxPrinter(exact, columns, out);
            };
        } catch (ConfigException e) {
            throw new IllegalStateException(e);
        }
    }
}
