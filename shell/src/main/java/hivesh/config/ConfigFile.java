package hivesh.config;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What {@code config.toml} says. */
public record ConfigFile(
        Map<Setting<?>, String> settings,
        Map<String, Profile> profiles,
        @Nullable String defaultProfile) {
    public static final ConfigFile EMPTY = new ConfigFile(Map.of(), Map.of(), null);

    public static Path path(Directories directories) {
        return directories.config().resolve("config.toml");
    }

    /** Reads the user's file over what {@code !save} has kept; having neither is fine. */
    public static ConfigFile load(Directories directories) throws ConfigException {
        ConfigFile saved = read(SavedSettings.path(directories));
        ConfigFile own = read(path(directories));
        return new ConfigFile(
                merged(saved.settings, own.settings), merged(saved.profiles, own.profiles), own.defaultProfile);
    }

    private static ConfigFile read(Path file) throws ConfigException {
        return Files.exists(file) ? ConfigReader.read(file) : EMPTY;
    }

    private static <K, V> Map<K, V> merged(Map<K, V> under, Map<K, V> over) {
        Map<K, V> merged = new LinkedHashMap<>(under);
        merged.putAll(over);
        return merged;
    }
}
