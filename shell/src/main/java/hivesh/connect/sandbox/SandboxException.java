package hivesh.connect.sandbox;

import org.jspecify.annotations.Nullable;

/** The sandbox could not be used. The message is ready to show. */
public final class SandboxException extends Exception {
    private static final long serialVersionUID = 1L;

    SandboxException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    SandboxException(String message) {
        this(message, null);
    }
}
