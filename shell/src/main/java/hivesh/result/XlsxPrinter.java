package hivesh.result;

import hivesh.config.Settings;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** An Excel workbook of one sheet. Whatever Excel would round or evaluate is written as text. */
final class XlsxPrinter implements ResultPrinter {
    private static final int MAX_ROWS = 1_048_576;
    private static final int MAX_COLUMNS = 16_384;
    private static final int MAX_CELL_LENGTH = 32_767;
    private static final int EXACT_DIGITS = 15;
    /** What XML cannot carry, and text that would be mistaken for the escape which stands for it. */
    private static final Pattern NEEDS_ESCAPE =
            Pattern.compile("[\\x00-\\x08\\x0B-\\x1F\\uFFFE\\uFFFF]|_(?=x\\p{XDigit}{4}_)");

    private final List<Column> columns;
    private final ValueText values;
    private final Workbook workbook;
    private final Worksheet sheet;
    private int nextRow = 1;

    XlsxPrinter(Settings settings, List<Column> columns, OutputStream out) throws IOException {
        if (columns.size() > MAX_COLUMNS) {
            throw new IOException("Excel holds at most 16,384 columns; export to .csv instead");
        }
        this.columns = columns;
        values = new ValueText(settings);
        workbook = new Workbook(out, "hivesh", null);
        workbook.setCompressionLevel(Deflater.BEST_SPEED);
        sheet = workbook.newWorksheet("Result");
        sheet.freezePane(0, 1);
        for (int column = 0; column < columns.size(); column++) {
            text(0, column, columns.get(column).name());
            sheet.style(0, column).bold().set();
        }
    }

    @Override
    public void print(RowBatch batch) throws IOException {
        if (batch.size() > MAX_ROWS - nextRow) {
            throw new IOException("Excel holds at most 1,048,575 rows under a header; export to .csv instead");
        }
        for (int row = 0; row < batch.size(); row++) {
            for (int column = 0; column < columns.size(); column++) {
                Object value = batch.value(row, column);
                if (value != null) {
                    cell(column, value);
                }
            }
            nextRow++;
        }
        sheet.flush();
    }

    @Override
    public void finish() throws IOException {
        workbook.finish();
    }

    private void cell(int column, Object value) throws IOException {
        HiveType type = columns.get(column).type();
        if (value instanceof Boolean truth) {
            sheet.value(nextRow, column, truth);
        } else if (value instanceof Double number && Double.isFinite(number)) {
            sheet.value(nextRow, column, number);
        } else if (type.isNumeric() && !(value instanceof Double) && isExactInExcel(value.toString())) {
            sheet.value(nextRow, column, new BigDecimal(value.toString()));
        } else {
            text(nextRow, column, values.of(value, type));
        }
    }

    private static boolean isExactInExcel(String digits) {
        BigDecimal number = new BigDecimal(digits).stripTrailingZeros();
        return number.precision() - Math.min(0, number.scale()) <= EXACT_DIGITS;
    }

    private void text(int row, int column, String text) throws IOException {
        if (text.length() > MAX_CELL_LENGTH) {
            throw new IOException("row " + row + " of " + columns.get(column).name()
                    + " is longer than the 32,767 characters of an Excel cell; export to .csv instead");
        }
        String escaped = NEEDS_ESCAPE
                .matcher(text)
                .replaceAll(match -> "_x%04X_".formatted((int) match.group().charAt(0)));
        // Only shared strings keep blanks at their ends, but they stay in memory until the end.
        if (escaped.strip().length() == escaped.length()) {
            sheet.inlineString(row, column, escaped);
        } else {
            sheet.value(row, column, escaped);
        }
    }
}
