package hivesh.session;

import hivesh.connect.Endpoint;
import hivesh.sql.Assignment;
import hivesh.sql.Effect;
import hivesh.sql.Variables;
import hivesh.sql.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** What statements have done to a session, kept so that a new one can be made to look the same. */
final class SessionMemory {
    private final List<String> journal = new ArrayList<>();
    private final Set<String> temporaryTables = new TreeSet<>();
    private final Set<String> lostTables = new TreeSet<>();
    private final Set<String> unreplayable = new TreeSet<>();
    private final ServerVariables serverVariables = new ServerVariables(this::variables);
    private final Map<String, String> changedSettings = new LinkedHashMap<>();
    private final List<Assignment> initialAssignments = new ArrayList<>();
    private volatile String database;
    private volatile Variables variables;

    SessionMemory(Endpoint endpoint) {
        this.database = endpoint.database().toLowerCase(Locale.ROOT);
        this.variables = new Variables(endpoint.hiveVars(), endpoint.hiveConfs());
        endpoint.hiveConfs().forEach((key, value) -> initialAssignments.add(new Assignment(key, value)));
        endpoint.hiveVars().forEach((key, value) -> initialAssignments.add(new Assignment("hivevar:" + key, value)));
    }

    /** What the command line and the URL set before the first statement. */
    List<Assignment> initialAssignments() {
        return List.copyOf(initialAssignments);
    }

    String database() {
        return database;
    }

    Variables variables() {
        return variables;
    }

    /** The statements that bring a new session to this state, in order. */
    List<String> journal() {
        return List.copyOf(journal);
    }

    Set<String> temporaryTables() {
        return new TreeSet<>(temporaryTables);
    }

    Map<String, String> changedSettings() {
        return Collections.unmodifiableMap(new LinkedHashMap<>(changedSettings));
    }

    /** The statement as the server will read it, as far as the variables are known here. */
    String expand(String sql) {
        boolean off = "false".equalsIgnoreCase(variables.hiveconfs().get("hive.variable.substitute"));
        return off ? sql : serverVariables.expand(sql);
    }

    /** Takes note of a statement that changed the session alone. */
    void remember(String written) {
        String sql = expand(written);
        // As written it gives the very same values, blanks at their ends included, unless one came from the server.
        journal.add(sql.equals(variables.expand(written)) ? written : sql);
        serverVariables.forget();
        Words words = Words.of(sql);
        Optional<Assignment> assignment = Assignment.of(sql);
        if (assignment.isPresent()) {
            assign(assignment.get());
        } else if (words.matches(0, "reset")) {
            reset(sql);
        } else if (words.matches(0, "use") && words.size() > 1) {
            database = words.tokens().get(words.size() - 1).name();
        }
    }

    ServerVariables serverVariables() {
        return serverVariables;
    }

    /** Short descriptions of what the session holds, besides tables, that a new one would lack. */
    Set<String> unreplayable() {
        return new TreeSet<>(unreplayable);
    }

    void addUnreplayable(String description) {
        unreplayable.add(description);
    }

    /** Forgets what cannot be replayed, and returns it. */
    Set<String> loseUnreplayable() {
        Set<String> lost = unreplayable();
        unreplayable.clear();
        return lost;
    }

    /** Whether a new session with the journal replayed would be the same as this one. */
    boolean isReplayable() {
        return temporaryTables.isEmpty() && unreplayable.isEmpty();
    }

    /** Takes note of a write that ran, or may have, in case it left something in the session. */
    void rememberState(Words words, Effect effect) {
        created(words).ifPresent(this::addTemporaryTable);
        if (effect == Effect.UNKNOWN || (words.matches(0, "create", "temporary") && words.hasVariable())) {
            addUnreplayable(
                    "the effect of " + (words.at(0) + " " + words.at(1)).strip().toUpperCase(Locale.ROOT));
        }
    }

    /** Takes note of a write that succeeded, in case it dropped or renamed a temporary table. */
    void rememberTables(Words words) {
        if (words.matches(0, "drop", "table")) {
            words.tableAt(words.skip(2, "if", "exists"), database).ifPresent(temporaryTables::remove);
        } else if (words.matches(0, "alter", "table")
                && words.contains("rename", "to")
                && !words.contains("partition")) {
            if (words.tableAt(2, database).filter(temporaryTables::remove).isPresent()) {
                words.tableAt(words.indexOf("rename", "to") + 2, database).ifPresent(this::addTemporaryTable);
            }
        }
    }

    /** The temporary table that a statement creates. */
    Optional<String> created(Words words) {
        return words.matches(0, "create", "temporary") && words.contains("table")
                ? words.tableAt(words.skip(words.indexOf("table") + 1, "if", "not", "exists"), database)
                : Optional.empty();
    }

    void addTemporaryTable(String table) {
        temporaryTables.add(table);
        lostTables.remove(table);
    }

    /** Whether all that it writes is one table that dies with the session, so that no retry of the job can see it. */
    boolean writesOnlyATemporaryTable(Words words) {
        if (words.contains("using") || words.hasVariable()) {
            return false;
        }
        int name = words.matches(0, "insert")
                ? words.skip(2, "table")
                : words.matches(0, "drop", "table") ? words.skip(2, "if", "exists") : -1;
        return (created(words).isPresent() && !words.contains("location"))
                || words.tableAt(name, database)
                        .filter(temporaryTables::contains)
                        .isPresent();
    }

    /** Marks the temporary tables as gone with their session, and returns them. */
    Set<String> loseTemporaryTables() {
        Set<String> lost = temporaryTables();
        lostTables.addAll(lost);
        temporaryTables.clear();
        return lost;
    }

    /** The lost tables that a statement may mean; any name that fits counts. */
    Set<String> lostTablesIn(Words words) {
        Set<String> named = new TreeSet<>();
        for (int i = 0; i < words.size() && !lostTables.isEmpty(); i++) {
            if (!words.at(i - 1).equals(".")) {
                words.tableAt(i, database).filter(lostTables::contains).ifPresent(named::add);
            }
        }
        // Making the table again is the way out, unless the statement also reads a table of that name.
        created(words).filter(table -> mentions(words, table) == 1).ifPresent(named::remove);
        return named;
    }

    void forgetLost(Set<String> tables) {
        lostTables.removeAll(tables);
    }

    private long mentions(Words words, String table) {
        return IntStream.range(0, words.size())
                .filter(i -> !words.at(i - 1).equals(".")
                        && words.tableAt(i, database).equals(Optional.of(table)))
                .count();
    }

    private void assign(Assignment assignment) {
        variables = variables.with(assignment.key(), assignment.value());
        if (!assignment.key().startsWith("hivevar:")) {
            changedSettings.put(assignment.key().replaceFirst("^hiveconf:", ""), assignment.value());
        }
    }

    private void reset(String sql) {
        List<String> keys = Arrays.stream(sql.strip().split("\\s+")).skip(1).toList();
        Map<String, String> hiveconfs = new HashMap<>(variables.hiveconfs());
        for (Map<String, String> settings : List.of(hiveconfs, changedSettings)) {
            settings.keySet().removeIf(key -> keys.isEmpty() || keys.contains(key));
        }
        variables = new Variables(variables.hivevars(), hiveconfs);
    }
}
