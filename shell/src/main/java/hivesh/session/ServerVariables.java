package hivesh.session;

import hivesh.sql.Variables;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;

/** The values of the variables that only the server knows: its environment, its settings, and its init file's. */
final class ServerVariables {
    private static final List<String> NAMESPACES = List.of("hivevar:", "hiveconf:", "system:", "env:");

    private final Supplier<Variables> own;
    private final Map<String, String> values = new ConcurrentHashMap<>();

    ServerVariables(Supplier<Variables> own) {
        this.own = own;
    }

    /** The text with every value in place that is known on either side, as far as the server was asked. */
    String expand(String text) {
        return own.get().expand(text, values);
    }

    void forget() {
        values.clear();
    }

    /** Asks for each reference in the text that has no value here, and returns those that have none there either. */
    Set<String> learn(String text, Queries server) throws SessionException {
        Set<String> asked = new HashSet<>();
        Set<String> unbound = new LinkedHashSet<>();
        // A value may hold further references.
        for (int known = -1; known < values.size(); ) {
            known = values.size();
            for (Matcher found = Variables.REFERENCE.matcher(expand(text)); found.find(); ) {
                String reference = found.group(1);
                if (own.get().lookUp(reference).isEmpty() && asked.add(reference) && !ask(reference, server)) {
                    unbound.add(reference);
                }
            }
        }
        return unbound;
    }

    /** Whether the server has the variable. It does not tell the value of one that it hides. */
    private boolean ask(String reference, Queries server) throws SessionException {
        // Any other text could make the question an assignment.
        if (!reference.matches("[\\p{L}\\w.:-]+")) {
            return false;
        }
        String key = NAMESPACES.stream().anyMatch(reference::startsWith) ? reference : "hivevar:" + reference;
        try {
            Rows answer = server.query("set " + key);
            valueIn(answer, key).ifPresent(value -> values.put(reference, value));
            // Spark answers in two columns, and for settings alone.
            return answer.columns().size() == 1
                    || !key.startsWith("hive")
                    || !answer.rows().getFirst().contains("<undefined>");
        } catch (SessionException e) {
            if (e.kind() != SessionException.Kind.FAILED) {
                throw e;
            }
            return false;
        }
    }

    /** The value in the answer to {@code SET key}. */
    static Optional<String> valueIn(Rows answer, String key) {
        String shown = String.join("\n", answer.lines());
        return shown.startsWith(key + "=") ? Optional.of(shown.substring(key.length() + 1)) : Optional.empty();
    }
}
