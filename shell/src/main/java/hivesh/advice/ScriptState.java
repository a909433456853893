package hivesh.advice;

import hivesh.catalog.Table;
import hivesh.sql.Lexer;
import hivesh.sql.Statement;
import hivesh.sql.Words;
import hivesh.sql.syntax.Node;
import hivesh.sql.syntax.Scoped;
import hivesh.sql.syntax.Script;
import hivesh.sql.syntax.TableName;
import hivesh.sql.syntax.Tree;
import hivesh.template.DeclaredTable;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a script that is only read, not run, has done to the session and the tables so far. */
final class ScriptState {
    private final Map<String, String> settings;
    private final Map<TableName, Optional<Table>> tables = new HashMap<>();
    private String database;
    private boolean changedServer;

    ScriptState(String database, Map<String, String> settings) {
        this.database = database;
        this.settings = new HashMap<>(settings);
    }

    String database() {
        return database;
    }

    /** Whether it has done something that lint leaves undone, and that a later EXPLAIN may need. */
    boolean changedServer() {
        return changedServer;
    }

    /** The first table that the statement reads and that only running the script would make. */
    Optional<TableName> unborn(Tree tree) {
        return tree.tablesRead().stream()
                .map(read -> read.table().orElseThrow().in(database))
                .filter(tables::containsKey)
                .findFirst();
    }

    /** Holds until the next call of {@link #apply}. */
    Context context(Optional<Server> server, Script.Step step) {
        Map<String, String> scoped = step.scoped().map(Scoped::settings).orElse(Map.of());
        Map<String, String> overlay = scoped.isEmpty() ? settings : new HashMap<>(settings);
        scoped.forEach(overlay::put);
        return new Context(server, database, step.variables(), overlay, Collections.unmodifiableMap(tables));
    }

    void apply(Script.Step step, Context context) {
        if (!(step.item() instanceof Statement statement)) {
            changedServer |= step.scoped().isEmpty();
            step.tree().ifPresent(tree -> apply(tree, context));
            return;
        }
        Words words = new Words(Lexer.significant(statement.text(), 1));
        if (words.matches(0, "reset")) {
            List<String> keys =
                    Arrays.stream(statement.sql().split("\\s+")).skip(1).toList();
            settings.keySet().removeIf(key -> keys.isEmpty() || keys.contains(key));
        } else if (words.matches(0, "set")) {
            SettingChange.allIn(statement, Map.of(), step.variables())
                    .forEach(change -> settings.put(change.key(), change.value()));
        } else {
            step.tree().ifPresentOrElse(tree -> apply(tree, context), () -> changedServer = true);
        }
    }

    private void apply(Tree tree, Context context) {
        Node root = tree.root();
        Optional<TableName> name = tree.subject().map(subject -> subject.in(database));
        switch (root.kind()) {
            case USE -> database = root.child(0).token();
            case DROP_TABLE -> name.ifPresent(dropped -> tables.put(dropped, Optional.empty()));
            case CREATE_TABLE, CREATE_VIEW ->
                name.filter(created -> !DeclaredTable.yieldsToExisting(tree)
                                || context.table(created).isEmpty())
                        .ifPresent(created -> tables.put(created, Optional.of(DeclaredTable.of(created, tree))));
            case QUERY, CHANGE_ROWS, CHANGE_FILES, EXPLAIN -> {}
            default -> {
                changedServer = true;
                tree.retyped().forEach(altered -> tables.put(altered.in(database), Optional.empty()));
            }
        }
    }
}
