package hivesh.result;

import hivesh.config.Choices.Quote;
import hivesh.config.Setting;
import hivesh.config.Settings;
import hivesh.result.DelimitedPrinter.Quoting;
import hivesh.result.JsonPrinter.Layout;
import java.io.OutputStream;
import java.util.List;

/** Picks the printer for the chosen output format. */
public final class Printers {
    private Printers() {}

    /** The printer writes UTF-8 through a buffer of its own, which it flushes after each batch. */
    public static ResultPrinter create(Settings settings, List<Column> columns, Screen screen, OutputStream out) {
        Cells cells = new Cells(settings, columns, screen);
        boolean header = settings.get(Setting.SHOW_HEADER);
        boolean quote = settings.get(Setting.QUOTE) != Quote.NEVER;
        Quoting minimal = quote ? Quoting.WHERE_AMBIGUOUS : Quoting.NEVER;
        return switch (settings.get(Setting.OUTPUT_FORMAT)) {
            case TABLE -> new TablePrinter(settings, cells, screen, out);
            case VERTICAL -> new VerticalPrinter(cells, screen, out);
            case CSV2 -> new DelimitedPrinter(cells, ",", quote ? Quoting.RFC_4180 : Quoting.NEVER, header, out);
            case TSV2 -> new DelimitedPrinter(cells, "\t", minimal, header, out);
            case DSV -> new DelimitedPrinter(cells, settings.get(Setting.DSV_DELIMITER), minimal, header, out);
            case CSV -> new DelimitedPrinter(cells, ",", Quoting.SINGLE_QUOTES, header, out);
            case TSV -> new DelimitedPrinter(cells, "\t", Quoting.SINGLE_QUOTES, header, out);
            case JSON -> new JsonPrinter(settings, columns, Layout.DOCUMENT, screen, out);
            case JSONL -> new JsonPrinter(settings, columns, Layout.LINES, screen, out);
            case JSONFILE -> new JsonPrinter(settings, columns, Layout.AT_LEAST_ONE_LINE, screen, out);
            case XMLATTR -> new XmlPrinter(cells, true, quote, out);
            case XMLELEMENTS -> new XmlPrinter(cells, false, quote, out);
            case MARKDOWN -> new MarkdownPrinter(cells, header, out);
        };
    }
}
