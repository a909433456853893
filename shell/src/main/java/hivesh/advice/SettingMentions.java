package hivesh.advice;

import hivesh.plan.Engine;
import hivesh.sql.Source;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** What the whole text of a script says of settings, wherever it says it. */
public final class SettingMentions {
    private static final Pattern KEY = Pattern.compile("(\\$\\{hiveconf:)?([\\w.-]++)");
    private static final Pattern ENGINE = Pattern.compile("(?i)" + Pattern.quote(Engine.KEY) + "\\s*=\\s*+(\\w*)");

    private final Set<String> named = new HashSet<>();
    private final Set<String> readAsVariables = new HashSet<>();
    private final Map<Engine, Integer> lastSwitchAway = new EnumMap<>(Engine.class);

    private SettingMentions(Source source) {
        KEY.matcher(source.text())
                .results()
                .filter(key -> key.group(2).contains("."))
                .forEach(key -> {
                    named.add(KnownSettings.canonical(key.group(2)));
                    if (key.group(1) != null) {
                        readAsVariables.add(key.group(2));
                    }
                });
        ENGINE.matcher(source.text())
                .results()
                .forEach(choice -> Arrays.stream(Engine.values())
                        .filter(engine -> !engine.name().equalsIgnoreCase(choice.group(1)))
                        .forEach(engine -> lastSwitchAway.put(engine, choice.start())));
    }

    public static SettingMentions of(Source source) {
        return source.derived(SettingMentions.class, SettingMentions::new);
    }

    /** By its current name or a deprecated one. */
    public boolean names(String key) {
        return named.contains(key);
    }

    public boolean readsAsVariable(String key) {
        return readAsVariables.contains(key);
    }

    public boolean leaves(Engine engine, int after) {
        return lastSwitchAway.getOrDefault(engine, -1) >= after;
    }
}
