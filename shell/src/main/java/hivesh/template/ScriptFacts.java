package hivesh.template;

import hivesh.catalog.Table;
import hivesh.sql.Assignment;
import hivesh.sql.Statement;
import hivesh.sql.Variables;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Node;
import hivesh.sql.syntax.Script;
import hivesh.sql.syntax.TableName;
import hivesh.sql.syntax.Tree;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What holds at each statement of a script: the session's facts, but for what the statements before it change. */
final class ScriptFacts {
    private final Facts session;
    private final Map<Tree, Facts> byStatement = new HashMap<>();
    /** The CREATE and retyping ALTER statements of each table name, and the values of each setting, by their place in the script. */
    private final Map<TableName, NavigableMap<Integer, Tree>> created = new HashMap<>();

    private final Map<String, NavigableMap<Integer, String>> settings = new HashMap<>();

    ScriptFacts(Script script, Facts session) {
        this.session = session;
        String database = session.database();
        for (Script.Step step : script.steps()) {
            int place = step.item().span().start();
            if (step.tree().isPresent()) {
                Tree tree = step.tree().get();
                Node root = tree.root();
                byStatement.put(tree, new At(step, database));
                if (root.is(Kind.USE)) {
                    database = root.child(0).token();
                } else if (root.is(Kind.CREATE_TABLE) || root.is(Kind.CREATE_VIEW)) {
                    created.computeIfAbsent(tree.subject().orElseThrow().in(database), _ -> new TreeMap<>())
                            .put(place, tree);
                } else {
                    for (TableName altered : tree.retyped()) {
                        created.computeIfAbsent(altered.in(database), _ -> new TreeMap<>())
                                .put(place, tree);
                    }
                }
            } else if (step.item() instanceof Statement statement) {
                Assignment.of(statement.sql())
                        .ifPresent(set -> settings.computeIfAbsent(
                                        set.key().replaceFirst("^hiveconf:", ""), _ -> new TreeMap<>())
                                .put(place, step.variables().expand(set.value())));
            }
        }
    }

    Facts at(Tree statement) {
        return Objects.requireNonNull(byStatement.get(statement));
    }

    private final class At implements Facts {
        private final Script.Step step;
        private final String database;

        At(Script.Step step, String database) {
            this.step = step;
            this.database = database;
        }

        @Override
        public String database() {
            return database;
        }

        @Override
        public Variables variables() {
            return step.variables();
        }

        @Override
        public Optional<Table> table(TableName name) {
            TableName full = name.in(database);
            Optional<Tree> definition = latest(created.get(full));
            if (definition.filter(tree -> !tree.retyped().isEmpty()).isPresent()) {
                return Optional.empty();
            }
            return definition
                    .filter(create -> !DeclaredTable.yieldsToExisting(create)
                            || session.table(full).isEmpty())
                    .map(create -> DeclaredTable.of(full, create))
                    .or(() -> session.table(full));
        }

        @Override
        public Optional<String> chosenSetting(String key) {
            return step.scoped()
                    .map(scoped -> scoped.settings().get(key))
                    .or(() -> latest(settings.get(key)))
                    .or(() -> session.chosenSetting(key));
        }

        /** The session would plan the statement in its own database. */
        @Override
        public OptionalLong inputBytes(Tree statement) {
            return database.equals(session.database()) ? session.inputBytes(statement) : OptionalLong.empty();
        }

        private <T> Optional<T> latest(@Nullable NavigableMap<Integer, T> history) {
            return Optional.ofNullable(history)
                    .map(known -> known.lowerEntry(step.item().span().start()))
                    .map(Map.Entry::getValue);
        }
    }
}
