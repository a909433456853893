package hivesh.config;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.dataformat.toml.TomlMapper;

/** {@code saved.toml}: what {@code !save} writes. It is a file apart so that the user's own is never rewritten. */
public final class SavedSettings {
    /** The profile that holds the saved connection. */
    public static final String PROFILE = "saved";

    private SavedSettings() {}

    public static Path path(Directories directories) {
        return directories.config().resolve("saved.toml");
    }

    /** Writes the settings that were given, and the login keys of a profile unless there are none. */
    public static void write(Directories directories, Settings settings, Map<String, String> login) throws IOException {
        Map<String, Object> document = new LinkedHashMap<>();
        Setting.all().stream()
                .filter(settings::isGiven)
                .forEach(setting -> document.put(setting.name(), settings.text(setting)));
        if (!login.isEmpty()) {
            document.put("profiles", Map.of(PROFILE, new TreeMap<>(login)));
        }
        PrivateFiles.write(
                path(directories),
                "# Written by !save. Where config.toml has the same key, that one holds.\n"
                        + new TomlMapper().writeValueAsString(document));
    }
}
