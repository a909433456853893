package hivesh.config;

/** A setting, flag or config file that cannot be used. The message is ready to show. */
public final class ConfigException extends Exception {
    private static final long serialVersionUID = 1L;

    public ConfigException(String message) {
        super(message);
    }
}
