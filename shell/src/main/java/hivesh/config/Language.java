package hivesh.config;

import java.util.Map;
import java.util.stream.Stream;

/** The language of lessons and rule pages. Messages are always in English. */
public enum Language {
    AUTO,
    EN,
    ZH;

    /** The one that was chosen, or else the locale's; never AUTO. */
    public static Language of(Settings settings, Map<String, String> environment) {
        Language chosen = settings.get(Setting.LANGUAGE);
        if (chosen != AUTO) {
            return chosen;
        }
        // The launcher puts C.UTF-8 in place of a locale that is not installed, which says nothing about language.
        String locale = Stream.of("LC_ALL", "LC_MESSAGES", "LANG")
                .map(name -> environment.getOrDefault(name, ""))
                .filter(value -> !value.isEmpty() && !value.equals("C.UTF-8"))
                .findFirst()
                .orElse("");
        return locale.startsWith("zh") ? ZH : EN;
    }
}
