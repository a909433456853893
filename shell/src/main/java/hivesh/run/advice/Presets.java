package hivesh.run.advice;

import hivesh.advice.Preset;
import hivesh.config.Spelling;
import hivesh.plan.Engine;
import hivesh.result.TerminalText;
import hivesh.run.Failure;
import hivesh.run.Shell;
import hivesh.session.RefusedSettings;
import hivesh.session.Session;
import hivesh.session.SessionException;
import hivesh.sql.Assignment;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Applies presets to the session and takes them back. */
final class Presets {
    private record Change(String before, String after) {
        /** The two as one, unless the user set the key between them. */
        Change then(Change later) {
            return after.equals(later.before) ? new Change(before, later.after) : later;
        }
    }

    private final Shell shell;
    private final Map<String, Change> changes = new LinkedHashMap<>();
    private @Nullable Session owner;

    Presets(Shell shell) {
        this.shell = shell;
    }

    void list() throws Failure {
        shell.printTable(
                List.of("preset", "purpose"),
                Arrays.stream(Preset.values())
                        .map(preset -> List.of(preset.id(), preset.purpose()))
                        .toList());
    }

    void apply(String name) throws Failure, SessionException {
        List<String> ids = Arrays.stream(Preset.values()).map(Preset::id).toList();
        Preset preset = Preset.named(name)
                .orElseThrow(() -> new Failure("no preset is called " + name + Spelling.suggestion(name, ids)));
        Session session = session();
        String running = session.engine(shell.cancellation());
        Engine engine = Engine.named(running)
                .orElseThrow(() -> new Failure("presets are for Tez and MapReduce, and the engine is " + running));
        Map<String, Change> made = setAll(preset, engine, session);
        made.forEach((key, change) -> changes.merge(key, change, Change::then));
        shell.print(preset.purpose() + ". On " + engine.title() + ":\n");
        for (Preset.Key key : preset.keys(engine)) {
            show(key.name(), key.value());
        }
    }

    /** All or nothing, because a part can do harm: a larger heap, say, without the larger container. */
    private Map<String, Change> setAll(Preset preset, Engine engine, Session session) throws Failure, SessionException {
        Map<String, Change> made = new LinkedHashMap<>();
        for (Preset.Key key : preset.keys(engine)) {
            String now = session.setting(key.name(), shell.cancellation()).orElse(key.builtIn());
            try {
                set(key.name(), key.value());
            } catch (SessionException e) {
                if (e.kind() != SessionException.Kind.FAILED) {
                    throw e;
                }
                for (Map.Entry<String, Change> change : made.entrySet()) {
                    set(change.getKey(), change.getValue().before);
                }
                throw new Failure(preset.id() + " is not applied: " + RefusedSettings.explain(Set.of(key.name())));
            }
            made.put(key.name(), new Change(now, key.value()));
        }
        return made;
    }

    /** Leaves alone a key that the user has set to something else since. */
    void restore() throws Failure, SessionException {
        Session session = session();
        if (changes.isEmpty()) {
            shell.messages().info("No preset is on.");
        }
        for (Map.Entry<String, Change> change : Map.copyOf(changes).entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .toList()) {
            if (session.setting(change.getKey(), shell.cancellation()).equals(Optional.of(change.getValue().after))) {
                set(change.getKey(), change.getValue().before);
                show(change.getKey(), change.getValue().before);
            }
            changes.remove(change.getKey());
        }
    }

    private void set(String key, String value) throws Failure, SessionException {
        shell.queries().query(new Assignment(key, value).sql());
    }

    private void show(String key, String value) throws Failure {
        shell.print(TerminalText.printable(new Assignment(key, value).sql()) + ";\n");
    }

    private Session session() throws Failure {
        Session current = shell.session();
        if (current != owner) {
            owner = current;
            changes.clear();
        }
        return current;
    }
}
