package hivesh.load;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The bytes that become one file on the server. They can be read any number of times. */
public sealed interface Payload permits Payload.OnDisk, Spool {
    /** The file's name, without a directory. */
    String name();

    long size() throws LoadException;

    InputStream open() throws IOException;

    LoadException unreadable(IOException e);

    static List<Payload> of(List<Path> files) {
        return files.stream().<Payload>map(OnDisk::new).toList();
    }

    static long size(List<Payload> payloads) throws LoadException {
        long total = 0;
        for (Payload payload : payloads) {
            total += payload.size();
        }
        return total;
    }

    /** One of the user's files. */
    record OnDisk(Path path) implements Payload {
        @Override
        public String name() {
            return ClientFiles.name(path);
        }

        @Override
        public long size() throws LoadException {
            return ClientFiles.size(path);
        }

        @Override
        public InputStream open() throws IOException {
            return Files.newInputStream(path);
        }

        @Override
        public LoadException unreadable(IOException e) {
            return LoadException.unreadable(path, e);
        }
    }
}
