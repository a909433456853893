package hivesh.config;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A named connection from the config file.
 *
 * @param login its url, user, keytab and password-* keys
 * @param settings the settings that hold while it is used, as written
 */
public record Profile(
        String name,
        Map<String, String> login,
        Map<String, String> hiveconf,
        Map<String, String> hivevar,
        Map<Setting<?>, String> settings) {
    public static final List<String> LOGIN_KEYS =
            List.of("url", "user", "keytab", "password-file", "password-env", "password-command", "password-prompt");

    public Optional<String> get(String loginKey) {
        return Optional.ofNullable(login.get(loginKey));
    }
}
