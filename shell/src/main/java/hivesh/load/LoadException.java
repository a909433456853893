package hivesh.load;

import hivesh.config.FileErrors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;

/** Why files cannot be loaded. The message is ready to show, and says what to do. */
public final class LoadException extends Exception {
    private static final long serialVersionUID = 1L;

    public LoadException(String message) {
        super(message);
    }

    public static LoadException unreadable(Path file, IOException e) {
        return new LoadException("cannot read " + file + ": " + FileErrors.reason(e));
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
