package hivesh.connect;

import hivesh.config.Secrets;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** No connection could be made. The message is one line, free of secrets, that says what is wrong and what to try. */
public final class ConnectFailure extends Exception {
    private static final long serialVersionUID = 1L;

    /** What a second attempt would be worth. */
    public enum Outlook {
        /** The network or the server may come back. */
        MAY_PASS,
        /** The same attempt would fail the same way. */
        FINAL,
        /** The server refused the credentials; sending them again could lock the account. */
        LOGIN_REFUSED
    }

    private final Outlook outlook;

    public ConnectFailure(String message) {
        this(Outlook.FINAL, message, null);
    }

    public ConnectFailure(Outlook outlook, String message, @Nullable Throwable cause) {
        super(Secrets.mask(message), cause);
        this.outlook = outlook;
    }

    public Outlook outlook() {
        return outlook;
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
