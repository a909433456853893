package hivesh.load;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.Locale;
import java.util.zip.Adler32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a text file into runs of whole lines, and packs each so that a Hive text table can carry it compressed.
 *
 * <p>A run becomes one line: a sort key, padding, and the run with its line breaks escaped. That line is deflated. Hive
 * ends whatever it writes with a line feed, so the padding is chosen to make that the last byte of the zlib stream's own
 * checksum, and the byte is left off. What Hive writes is then a valid {@code .deflate} file.
 */
final class Chunks implements Closeable {
    static final int LONGEST_LINE = 2 << 20;
    static final String SUFFIX = ".deflate";

    private static final int RUN_BYTES = 256 << 10;
    private static final int DIGITS = 6;
    private static final int PADDING = 8;
    private static final int HEAD = 2 * DIGITS + PADDING;
    private static final int ADLER_MODULUS = 65_521;
    private static final int LEVEL = 4;

    /** The key of a packed line, which sorts by file and then by position. */
    static final String KEY_SQL = "substr(line, 1, " + 2 * DIGITS + ")";

    /** The run in a packed line. Latin-1 takes every byte through Java's strings unharmed. */
    static final String RUN_SQL =
            "cast(encode(replace(replace(replace(substr(decode(cast(line as binary), 'ISO-8859-1'), " + (HEAD + 1)
                    + "), '\\002n', '\\n'), '\\002r', '\\r'), '\\002e', '\\002'), 'ISO-8859-1') as string)";

    /** A packed run in Base64, and how many bytes of the file it stands for. */
    record Chunk(String base64, int bytes) {}

    private final InputStream in;
    private final int fileNumber;
    private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
    private int runNumber;

    Chunks(InputStream in, int fileNumber) {
        this.in = in;
        this.fileNumber = fileNumber;
    }

    /** What the keys of one file start with. */
    static String keyPrefix(int fileNumber) {
        return String.format(Locale.ROOT, "%0" + DIGITS + "d", fileNumber);
    }

    /** Null at the end of the file. */
    @Nullable
    Chunk next() throws IOException {
        while (true) {
            byte[] block = in.readNBytes(RUN_BYTES);
            int end = block.length;
            while (end > 0 && block[end - 1] != '\n') {
                end--;
            }
            if (end == 0 && block.length > 0) {
                pending.writeBytes(block);
                continue;
            }
            pending.write(block, 0, end);
            byte[] run = pending.toByteArray();
            pending.reset();
            pending.write(block, end, block.length - end);
            return run.length == 0 ? null : new Chunk(pack(run), run.length);
        }
    }

    private String pack(byte[] run) throws IOException {
        // Hive gives the last line feed back when it writes the run.
        int length = run[run.length - 1] == '\n' ? run.length - 1 : run.length;
        String escaped = new String(run, 0, length, StandardCharsets.ISO_8859_1)
                .replace("\002", "\002e")
                .replace("\n", "\002n")
                .replace("\r", "\002r");
        byte[] line = (keyPrefix(fileNumber) + keyPrefix(runNumber++) + "0".repeat(PADDING) + escaped + "\n")
                .getBytes(StandardCharsets.ISO_8859_1);
        pad(line);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(LEVEL);
        try (OutputStream out = new DeflaterOutputStream(packed, deflater)) {
            out.write(line);
        } finally {
            deflater.end();
        }
        return Base64.getEncoder().encodeToString(Arrays.copyOf(packed.toByteArray(), packed.size() - 1));
    }

    /** The low half of an Adler-32 is a plain sum of the bytes, so raising the padding by one raises it by one. */
    private static void pad(byte[] line) {
        Adler32 checksum = new Adler32();
        checksum.update(line);
        int sum = (int) (checksum.getValue() & 0xFFFF);
        for (int step = 0; (sum & 0xFF) != '\n'; step++) {
            line[2 * DIGITS + step % PADDING]++;
            sum = (sum + 1) % ADLER_MODULUS;
        }
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
