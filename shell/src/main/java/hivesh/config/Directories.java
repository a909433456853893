package hivesh.config;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where hivesh keeps a user's files, after the XDG base directory convention. */
public record Directories(Path home, Path config, Path state, Path data, Path cache) {
    public static Directories of(Map<String, String> environment) {
        Path home = Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")));
        return new Directories(
                home,
                base(environment.get("XDG_CONFIG_HOME"), home.resolve(".config")),
                base(environment.get("XDG_STATE_HOME"), home.resolve(".local/state")),
                base(environment.get("XDG_DATA_HOME"), home.resolve(".local/share")),
                base(environment.get("XDG_CACHE_HOME"), home.resolve(".cache")));
    }

    /** A path as a user types it, where a leading {@code ~} is the home directory. */
    public Path expand(String path) {
        return path.equals("~") || path.startsWith("~/") ? Path.of(home + path.substring(1)) : Path.of(path);
    }

    private static Path base(@Nullable String configured, Path fallback) {
        return (configured == null || configured.isEmpty() ? fallback : Path.of(configured)).resolve("hivesh");
    }
}
