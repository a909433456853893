package hivesh.connect;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * How the user asked to connect.
 *
 * @param given any of {@link Key}
 */
public record ConnectOptions(Map<Key, String> given, Map<String, String> hiveconf, Map<String, String> hivevar) {
    /** SANDBOX and ASK_PASSWORD count by being present. */
    public enum Key {
        URL,
        PROFILE,
        SANDBOX,
        USER,
        PASSWORD,
        PASSWORD_FILE,
        ASK_PASSWORD,
        AUTH,
        KEYTAB
    }

    public Optional<String> get(Key key) {
        return Optional.ofNullable(given.get(key));
    }

    public boolean has(Key key) {
        return given.containsKey(key);
    }

    public boolean namesServer() {
        return has(Key.URL) || has(Key.PROFILE) || has(Key.SANDBOX);
    }

    public ConnectOptions with(Key key, String value) {
        Map<Key, String> more = new HashMap<>(given);
        more.put(key, value);
        return new ConnectOptions(more, hiveconf, hivevar);
    }

    /** Another server and login, with the same Hive settings and variables. */
    public ConnectOptions instead(Map<Key, String> others) {
        return new ConnectOptions(others, hiveconf, hivevar);
    }

    @Override
    public String toString() {
        return "ConnectOptions" + given.keySet();
    }
}
