package hivesh.advice;

import hivesh.plan.Engine;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** The keys that Hive, Tez and MapReduce define, with their types and deprecated names. */
public final class KnownSettings {
    private static final Map<String, String> NOTES = Resources.lines("settings.txt")
            .collect(Collectors.toMap(
                    line -> StringUtils.substringBefore(line, " "), line -> StringUtils.substringAfter(line, " ")));

    private KnownSettings() {}

    public static Set<String> keys() {
        return Collections.unmodifiableSet(NOTES.keySet());
    }

    /** The current name of a key that may be deprecated. */
    public static String canonical(String key) {
        String note = NOTES.getOrDefault(key, "");
        return note.startsWith("=") ? note.substring(1) : key;
    }

    /** What the key takes, if this value is not that. */
    public static Optional<String> expectedInsteadOf(String key, String value) {
        if (value.isEmpty() || value.contains("${")) {
            return Optional.empty();
        }
        String name = canonical(key);
        if (name.equals(Engine.KEY)) {
            return unless(value.matches("(?i)mr|tez|spark|mr3|impala"), "mr or tez");
        }
        if (NOTES.containsKey(name) && name.matches(".*\\.compress(ion)?\\.codec")) {
            return unless(value.matches("(\\w+\\.)+[A-Z][\\w$]*"), "the class name of a codec");
        }
        return switch (NOTES.getOrDefault(name, "")) {
            case "boolean" -> unless(value.matches("(?i)true|false"), "true or false");
            // Some of Hive's own sizes and times take a unit.
            case "integer" ->
                unless(
                        value.matches(
                                "[-+]?(\\d+|0[xX]\\p{XDigit}+)" + (name.startsWith("hive.") ? " ?[a-zA-Z]*" : "")),
                        "a whole number");
            case "number" -> unless(value.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?[fFdD]?"), "a number");
            default -> Optional.empty();
        };
    }

    /** Whether it is a real setting with a value that makes sense, so that an EXPLAIN can be run under it. */
    static boolean accepts(String key, String value) {
        return NOTES.containsKey(key)
                && !value.contains("${")
                && expectedInsteadOf(key, value).isEmpty();
    }

    private static Optional<String> unless(boolean fits, String expected) {
        return fits ? Optional.empty() : Optional.of(expected);
    }
}
