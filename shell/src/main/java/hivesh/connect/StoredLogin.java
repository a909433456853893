package hivesh.connect;

import hivesh.config.ConfigFile;
import hivesh.config.Directories;
import hivesh.config.Profile;
import hivesh.config.Secrets;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A connection as the keys of a profile, which say where the password comes from and never what it is. */
public final class StoredLogin {
    private StoredLogin() {}

    /** Empty for the sandbox, whose address changes. */
    public static Map<String, String> of(
            Destination destination,
            Endpoint endpoint,
            ConnectOptions options,
            ConfigFile config,
            Directories directories) {
        if (!(destination.target() instanceof UrlTarget target)) {
            return Map.of();
        }
        Map<String, String> login = new HashMap<>(
                Destinations.profile(options, config).map(Profile::login).orElse(Map.of()));
        login.put("url", Secrets.containsSecret(target.url()) ? endpoint.publicUrl() : target.url());
        if (!endpoint.user().isEmpty()) {
            login.put("user", endpoint.user());
        }
        Optional.ofNullable(endpoint.options().get(Endpoint.KEYTAB)).ifPresent(file -> login.put("keytab", file));
        options.get(ConnectOptions.Key.PASSWORD_FILE)
                .ifPresent(file -> login.put(
                        "password-file",
                        directories.expand(file).toAbsolutePath().toString()));
        if (!endpoint.options().getOrDefault("password", "").isEmpty()
                && login.keySet().stream().noneMatch(key -> key.startsWith("password-"))) {
            login.put("password-prompt", "true");
        }
        return Map.copyOf(login);
    }
}
