package hivesh.repl;

import hivesh.config.Settings;
import hivesh.result.Printers;
import hivesh.result.ResultPrinter;
import hivesh.result.RowBatch;
import hivesh.result.Screen;
import hivesh.run.ResultView;
import hivesh.run.RowSource;
import hivesh.session.SessionException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jspecify.annotations.Nullable;

/** A result's text, whose rows are fetched and laid out only as it is read. */
final class ResultText extends InputStream {
    private static final int ROWS_AT_A_TIME = 200;

    private final RowSource source;
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final ResultPrinter printer;
    private InputStream ready = InputStream.nullInputStream();
    private RowBatch batch = new RowBatch(List.of());
    private int taken;
    private long rows;
    private boolean ended;
    private @Nullable SessionException failure;

    ResultText(RowSource source, Settings settings, Screen screen) {
        this.source = source;
        this.printer = Printers.create(settings, source.columns(), screen, printed);
    }

    /** Whether the text needs more than so many lines of this width. Reads ahead, and must come before any read. */
    boolean exceeds(int lines, int width) throws IOException {
        while (true) {
            long needed = printed.toString(StandardCharsets.UTF_8)
                    .lines()
                    .limit(lines + 1L)
                    .mapToLong(line ->
                            1 + Math.max(0, AttributedString.fromAnsi(line).columnLength() - 1) / width)
                    .sum();
            if (needed > lines || ended) {
                return needed > lines;
            }
            printMore();
        }
    }

    /** How much was read. A fetch that failed is thrown here, since a pager would swallow it. */
    ResultView.Shown outcome() throws SessionException {
        if (failure != null) {
            throw failure;
        }
        return new ResultView.Shown(rows, ended);
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (ready.available() == 0) {
            while (printed.size() == 0 && !ended) {
                printMore();
            }
            ready = new ByteArrayInputStream(printed.toByteArray());
            printed.reset();
        }
        return ready.read(into, offset, length);
    }

    private void printMore() throws IOException {
        try {
            RowBatch current = taken < batch.size() ? batch : source.batches().next();
            if (current == null) {
                ended = true;
                printer.finish();
                return;
            }
            int from = taken < batch.size() ? taken : 0;
            batch = current;
            taken = Math.min(current.size(), from + ROWS_AT_A_TIME);
            printer.print(current.slice(from, taken));
            rows += taken - from;
        } catch (SessionException e) {
            failure = e;
            ended = true;
            printed.writeBytes("(the result is incomplete)\n".getBytes(StandardCharsets.UTF_8));
        }
    }
}
