package hivesh.advice;

import hivesh.catalog.Field;
import hivesh.catalog.Table;
import hivesh.sql.Lexer;
import hivesh.sql.Statement;
import hivesh.sql.Words;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Node;
import hivesh.sql.syntax.TableName;
import hivesh.sql.syntax.Tree;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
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
        Map<String, String> overlay = new HashMap<>(settings);
        step.scoped().ifPresent(scoped -> overlay.putAll(scoped.settings()));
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
                name.filter(created -> !Words.of(tree.statement().text()).contains("if", "not", "exists")
                                || context.table(created).isEmpty())
                        .ifPresent(created -> tables.put(created, Optional.of(declared(created, root))));
            case QUERY, CHANGE_ROWS, CHANGE_FILES, EXPLAIN -> {}
            default -> changedServer = true;
        }
    }

    private static Table declared(TableName name, Node create) {
        Optional<Node> partitioning = create.child(Kind.PARTITIONED_BY);
        return new Table(name, fields(create.child(Kind.COLUMN_LIST)), fields(partitioning), Map.of(), Map.of());
    }

    private static List<Field> fields(Optional<Node> list) {
        return list.stream()
                .flatMap(node -> node.walk(inner -> !inner.is(Kind.COLUMN_DEFINITION)))
                .filter(node ->
                        node.is(Kind.COLUMN_DEFINITION) && node.children().size() > 1)
                .map(column -> new Field(
                        column.child(0).token(),
                        column.child(1).token().toLowerCase(Locale.ROOT).replaceFirst("^tok_", "")))
                .toList();
    }
}
