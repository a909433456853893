package hivesh.result;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** A buffer in front of a stream, without the locks and the encoder state that make a Writer slow. */
final class Utf8Output {
    private final OutputStream out;
    private final byte[] buffer = new byte[64 * 1024];
    private int used;

    Utf8Output(OutputStream out) {
        this.out = out;
    }

    Utf8Output text(String text) throws IOException {
        return bytes(text.getBytes(StandardCharsets.UTF_8));
    }

    Utf8Output bytes(byte[] bytes) throws IOException {
        if (bytes.length > buffer.length - used) {
            drain();
            if (bytes.length > buffer.length) {
                out.write(bytes);
                return this;
            }
        }
        System.arraycopy(bytes, 0, buffer, used, bytes.length);
        used += bytes.length;
        return this;
    }

    Utf8Output ascii(char c) throws IOException {
        if (used == buffer.length) {
            drain();
        }
        buffer[used++] = (byte) c;
        return this;
    }

    Utf8Output spaces(int count) throws IOException {
        for (int i = 0; i < count; i++) {
            ascii(' ');
        }
        return this;
    }

    void flush() throws IOException {
        drain();
        out.flush();
    }

    private void drain() throws IOException {
        int length = used;
        used = 0;
        out.write(buffer, 0, length);
    }
}
