package hivesh.advice;

import hivesh.sql.Assignment;
import hivesh.sql.Span;
import hivesh.sql.Statement;
import hivesh.sql.Variables;
import hivesh.template.WithPrefix;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A Hive setting as a statement changes it, with variables expanded, and the places of its key and value. */
public record SettingChange(String key, String value, Span keySpan, Span valueSpan) {
    /** Those of a SET or a {@code !with}. Variables such as {@code hivevar:x} are no settings. */
    static List<SettingChange> allIn(Statement statement, Map<String, String> scoped, Variables variables) {
        Map<String, String> written = new LinkedHashMap<>(scoped);
        Assignment.of(statement.sql())
                .ifPresent(set -> written.put(set.key().replaceFirst("^hiveconf:", ""), set.value()));
        written.keySet().removeIf(key -> key.contains(":"));
        if (written.isEmpty()) {
            return List.of();
        }
        Span whole = new Span(
                statement.span().source(),
                WithPrefix.start(statement),
                statement.span().end());
        List<SettingChange> changes = new ArrayList<>();
        written.forEach((key, value) -> {
            Span keySpan = find(key, whole);
            Span rest = new Span(whole.source(), keySpan.end(), whole.end());
            changes.add(new SettingChange(variables.expand(key), variables.expand(value), keySpan, find(value, rest)));
        });
        return List.copyOf(changes);
    }

    /** The whole of {@code within} where comments interrupt the text. */
    private static Span find(String text, Span within) {
        int at = within.text().indexOf(text);
        return at < 0 ? within : within.part(at, at + text.length());
    }
}
