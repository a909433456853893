package hivesh.load;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import org.apache.commons.io.input.BOMInputStream;

/** A checksum of a file's lines and their offsets that both this machine and plain HiveQL can compute. */
record LineDigest(long lines, long sum) {
    private static final long OFFSETS = 1_000_003;
    private static final long MODULUS = 4_294_967_291L;
    private static final int BUFFER = 1 << 16;

    /** The query for each file of a {@link LineTable}. A line that reads as NULL was Hive's marker for it. */
    static String query(String table) {
        CRC32 marker = new CRC32();
        marker.update("\\N".getBytes(StandardCharsets.US_ASCII));
        return "select count(*), sum(((coalesce(crc32(line), " + marker.getValue()
                + "L) + 1) * (block__offset__inside__file % " + OFFSETS + " + 1)) % " + MODULUS + "L) from " + table
                + " group by input__file__name";
    }

    /** Splits lines as Hadoop does: at LF, CR or CRLF, and without a UTF-8 byte-order mark. */
    static LineDigest of(Payload file) throws IOException {
        try (BOMInputStream in =
                BOMInputStream.builder().setInputStream(file.open()).get()) {
            long offset = in.hasBOM() ? in.getBOM().length() : 0;
            long lineStart = 0;
            boolean afterCr = false;
            CRC32 line = new CRC32();
            LineDigest digest = new LineDigest(0, 0);
            byte[] buffer = new byte[BUFFER];
            for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
                int from = 0;
                for (int i = 0; i < length; i++) {
                    if (buffer[i] == '\n' || buffer[i] == '\r') {
                        if (!afterCr || buffer[i] == '\r') {
                            line.update(buffer, from, i - from);
                            digest = digest.plus(line, lineStart);
                            line.reset();
                        }
                        from = i + 1;
                        lineStart = offset + from;
                    }
                    afterCr = buffer[i] == '\r';
                }
                line.update(buffer, from, length - from);
                offset += length;
            }
            return offset > lineStart ? digest.plus(line, lineStart) : digest;
        }
    }

    private LineDigest plus(CRC32 line, long offset) {
        return new LineDigest(lines + 1, sum + (line.getValue() + 1) * (offset % OFFSETS + 1) % MODULUS);
    }
}
