package hivesh.repl;

import hivesh.config.PrivateFiles;
import hivesh.config.Secrets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.jline.reader.impl.history.DefaultHistory;

/** JLine's history, in an owner-only file, with secrets masked before they are kept anywhere. */
final class PrivateHistory extends DefaultHistory {
    static Path prepareFile(Path file) throws IOException {
        if (!Files.exists(file)) {
            PrivateFiles.write(file, "");
        }
        return file;
    }

    @Override
    public void add(Instant time, String line) {
        super.add(time, Secrets.mask(line));
    }
}
