package hivesh.sql.syntax;

import hivesh.sql.Variables;
import java.util.HashMap;
import java.util.Map;

/** The variables that a script has set so far. A statement gets only those it mentions, so that none copies them all. */
final class VariableValues {
    private static final String HIVEVAR = "hivevar:";
    private static final String HIVECONF = "hiveconf:";

    private final Variables atStart;
    private final Map<String, String> hivevars = new HashMap<>();
    private final Map<String, String> hiveconfs = new HashMap<>();

    VariableValues(Variables atStart) {
        this.atStart = atStart;
    }

    void set(String key, String value) {
        (key.startsWith(HIVEVAR) ? hivevars : hiveconfs).put(withoutPrefix(key), value);
    }

    /** Those of the start, and the present values of all that the text refers to, directly or not. */
    Variables seenBy(String text) {
        if (!text.contains("${")) {
            return atStart;
        }
        Map<String, String> seenHivevars = new HashMap<>(atStart.hivevars());
        Map<String, String> seenHiveconfs = new HashMap<>(atStart.hiveconfs());
        seenHivevars.keySet().removeIf(hivevars::containsKey);
        seenHiveconfs.keySet().removeIf(hiveconfs::containsKey);
        Variables seen;
        do {
            seen = new Variables(seenHivevars, seenHiveconfs);
            Variables.REFERENCE.matcher(seen.expand(text)).results().forEach(found -> {
                boolean conf = found.group(1).startsWith(HIVECONF);
                (conf ? seenHiveconfs : seenHivevars)
                        .computeIfAbsent(withoutPrefix(found.group(1)), (conf ? hiveconfs : hivevars)::get);
            });
        } while (seen.hivevars().size() < seenHivevars.size()
                || seen.hiveconfs().size() < seenHiveconfs.size());
        return seen;
    }

    private static String withoutPrefix(String key) {
        return key.startsWith(HIVEVAR) || key.startsWith(HIVECONF) ? key.substring(key.indexOf(':') + 1) : key;
    }
}
