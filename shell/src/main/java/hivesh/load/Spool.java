package hivesh.load;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import hivesh.config.FileErrors;
import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import org.apache.commons.io.input.CloseShieldInputStream;

/** Text held on disk in a file that has no name, so that not even a killed process leaves it behind. */
public final class Spool implements Payload, Closeable {
    private final FileChannel channel;

    public Spool() throws IOException {
        // On Unix this option unlinks the file as soon as it is open.
        channel = FileChannel.open(Files.createTempFile("hivesh-spool", ""), READ, WRITE, DELETE_ON_CLOSE);
    }

    /** For filling it, once. Flush it, and do not close it. */
    public Writer writer() {
        return new BufferedWriter(Channels.newWriter(channel, StandardCharsets.UTF_8));
    }

    @Override
    public String name() {
        return "rows.txt";
    }

    @Override
    public long size() throws LoadException {
        try {
            return channel.size();
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    /** Ends the use of any stream that was opened before. */
    @Override
    public InputStream open() throws IOException {
        return CloseShieldInputStream.wrap(Channels.newInputStream(channel.position(0)));
    }

    @Override
    public LoadException unreadable(IOException e) {
        return new LoadException("cannot read a temporary file: " + FileErrors.reason(e));
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
