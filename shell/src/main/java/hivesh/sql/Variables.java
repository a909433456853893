package hivesh.sql;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The values that the server gives to {@code ${name}}, so that the client can see a statement as the server will. */
public record Variables(Map<String, String> hivevars, Map<String, String> hiveconfs) {
    public static final Variables NONE = new Variables(Map.of(), Map.of());

    /** Hive's own pattern for a reference. */
    public static final Pattern REFERENCE = Pattern.compile("\\$\\{([^}$ ]++)}");

    /** Hive's default for hive.variable.substitute.depth. */
    private static final int MAX_DEPTH = 40;

    public Variables {
        hivevars = Map.copyOf(hivevars);
        hiveconfs = Map.copyOf(hiveconfs);
    }

    /** These variables after {@code SET key=value}, the key being written as in SET. */
    public Variables with(String key, String value) {
        if (key.startsWith("hivevar:")) {
            return new Variables(put(hivevars, key.substring("hivevar:".length()), value), hiveconfs);
        }
        String name = key.startsWith("hiveconf:") ? key.substring("hiveconf:".length()) : key;
        return new Variables(hivevars, put(hiveconfs, name, value));
    }

    /** The value of what stands between the braces. The server's env: and system: values are not known here. */
    public Optional<String> lookUp(String reference) {
        if (reference.startsWith("hiveconf:")) {
            return Optional.ofNullable(hiveconfs.get(reference.substring("hiveconf:".length())));
        }
        String name = reference.startsWith("hivevar:") ? reference.substring("hivevar:".length()) : reference;
        return Optional.ofNullable(hivevars.get(name));
    }

    /** The text with every known reference replaced; unknown ones stay as written. */
    public String expand(String text) {
        return expand(text, Map.of());
    }

    /** Likewise, with further values by what stands between the braces. */
    public String expand(String text, Map<String, String> further) {
        String expanded = text;
        for (int depth = 0;
                depth < MAX_DEPTH && expanded.contains("${") && expanded.length() <= Splitter.MAX_STATEMENT_LENGTH;
                depth++) {
            String next = REFERENCE
                    .matcher(expanded)
                    .replaceAll(found -> Matcher.quoteReplacement(
                            lookUp(found.group(1)).orElse(further.getOrDefault(found.group(1), found.group()))));
            if (next.equals(expanded)) {
                break;
            }
            expanded = next;
        }
        return expanded;
    }

    private static Map<String, String> put(Map<String, String> map, String key, String value) {
        Map<String, String> copy = new HashMap<>(map);
        copy.put(key, value);
        return copy;
    }
}
