package hivesh.result;

import hivesh.config.ConfigException;
import hivesh.config.Setting;
import hivesh.config.Settings;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The kinds of file that a result can be saved as, named by their extensions. */
public enum ExportFormat {
    CSV("csv2"),
    TSV("tsv2"),
    JSONL("jsonl"),
    MD("markdown"),
    MARKDOWN("markdown"),
    XLSX("table");

    private final String outputFormat;

    ExportFormat(String outputFormat) {
        this.outputFormat = outputFormat;
    }

    public static Optional<ExportFormat> of(Path file) {
        String name = file.toString().toUpperCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format -> name.endsWith("." + format.name()))
                .findFirst();
    }

    /** Of the user's settings only the spelling of NULL counts, since the others can round or cut values. */
    public ResultPrinter printer(Settings user, List<Column> columns, OutputStream out) throws IOException {
        try {
            Settings exact = Settings.DEFAULTS
                    .with(Setting.OUTPUT_FORMAT, outputFormat)
                    .with(Setting.BINARY_AS_TEXT, "false")
                    .with(Setting.NULL_AS_EMPTY, user.text(Setting.NULL_AS_EMPTY));
            return this == XLSX
                    ? new XlsxPrinter(exact, columns, out)
                    : Printers.create(exact, columns, Screen.NONE, out);
        } catch (ConfigException e) {
            throw new IllegalStateException(e);
        }
    }
}
