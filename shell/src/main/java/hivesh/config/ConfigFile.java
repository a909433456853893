package hivesh.config;

import java.nio.file.Files;
import java.nio.file.Path;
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

    /** Reads the user's file; having none is fine. */
    public static ConfigFile load(Directories directories) throws ConfigException {
        Path file = path(directories);
        return Files.exists(file) ? ConfigReader.read(file) : EMPTY;
    }
}
