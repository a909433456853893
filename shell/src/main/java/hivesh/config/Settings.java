package hivesh.config;

import java.util.HashMap;
import java.util.Map;

/** A checked value for every {@link Setting}. Immutable. */
public final class Settings {
    public static final Settings DEFAULTS = new Settings(Map.of());

    private final Map<Setting<?>, String> given;

    private Settings(Map<Setting<?>, String> given) {
        this.given = given;
    }

    public <T> T get(Setting<T> setting) {
        return setting.type().parser().apply(text(setting));
    }

    /** The value as the user would type it. */
    public String text(Setting<?> setting) {
        return given.getOrDefault(setting, setting.defaultText());
    }

    /** Whether the user chose the value, rather than leaving the default. */
    public boolean isGiven(Setting<?> setting) {
        return given.containsKey(setting);
    }

    public Settings with(Setting<?> setting, String text) throws ConfigException {
        Map<Setting<?>, String> values = new HashMap<>(given);
        values.put(setting, text);
        Settings changed = new Settings(values);
        try {
            changed.get(setting);
        } catch (IllegalArgumentException _) {
            throw new ConfigException("'" + text + "' is no value for " + setting.name() + "; expected "
                    + setting.type().expected());
        }
        return changed;
    }
}
