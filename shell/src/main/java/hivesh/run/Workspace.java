package hivesh.run;

import hivesh.config.ConfigFile;
import hivesh.config.Directories;
import java.util.Map;

/** The user's surroundings, fixed at start. */
public record Workspace(
        Map<String, String> environment, Directories directories, ConfigFile config, StandardStreams streams) {}
