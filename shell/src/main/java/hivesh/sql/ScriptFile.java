package hivesh.sql;

import hivesh.config.FileErrors;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** A script as it was saved: its text, and what is needed to save it the same way again. */
public record ScriptFile(Source source, Charset charset, boolean hasByteOrderMark) {
    /** Reads a file in the encoding that its byte-order mark names, or else in {@code charset}. */
    public static ScriptFile read(Path file, Charset charset) throws ScriptException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(file.toString(), in, charset);
        } catch (IOException e) {
            throw new ScriptException("cannot read " + file + ": " + FileErrors.reason(e), null);
        }
    }

    public static ScriptFile read(String name, InputStream bytes, Charset charset) throws IOException, ScriptException {
        return read(name, bytes, charset, 0);
    }

    /** Reads a later part of a stream, which follows this many lines. */
    public static ScriptFile read(String name, InputStream bytes, Charset charset, int linesBefore)
            throws IOException, ScriptException {
        BOMInputStream in = withoutMark(bytes);
        Charset actual = in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : charset;
        String text = decode(name, in.readAllBytes(), actual, linesBefore);
        return new ScriptFile(new Source(name, text, linesBefore), actual, in.hasBOM());
    }

    /** The bytes after a byte-order mark, if there is one; the stream tells which. */
    public static BOMInputStream withoutMark(InputStream bytes) throws IOException {
        return BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
    }

    /** New text as bytes in this file's encoding. */
    public byte[] encode(String text) {
        return (hasByteOrderMark ? '\uFEFF' + text : text).getBytes(charset);
    }

    private static String decode(String name, byte[] bytes, Charset charset, int linesBefore) throws ScriptException {
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        try {
            return charset.newDecoder().decode(buffer).toString();
        } catch (CharacterCodingException _) {
            String readable = new String(bytes, 0, buffer.position(), charset);
            int line = new Source(name, readable, linesBefore).line(readable.length());
            throw new ScriptException(
                    name + ":" + line + " is not " + charset.name()
                            + " text; name the file's encoding, for example --encoding=GBK",
                    null);
        }
    }
}
