package hivesh.advice;

import hivesh.sql.ScriptException;
import hivesh.sql.Source;
import hivesh.sql.Span;
import hivesh.sql.Variables;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Script;
import hivesh.sql.syntax.TableName;
import hivesh.sql.syntax.Tree;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The tables that a script reads and writes, without its temporary ones.
 *
 * @param unread the statements that could not be parsed
 */
public record Lineage(String script, SortedSet<TableName> reads, SortedSet<TableName> writes, List<Span> unread) {
    public static Lineage of(Source source, Variables variables) {
        Script script = new Script(source, variables);
        ScriptState state = new ScriptState("default", Map.of());
        Lineage lineage = new Lineage(source.name(), new TreeSet<>(), new TreeSet<>(), new ArrayList<>());
        Set<TableName> temporary = new HashSet<>();
        for (Script.Step step : script.steps()) {
            step.error().ifPresent(error -> lineage.unread.add(error.span()));
            step.tree()
                    .filter(tree -> !tree.root().is(Kind.EXPLAIN))
                    .ifPresent(tree -> lineage.add(tree, state.database(), temporary));
            state.apply(step, state.context(Optional.empty(), step));
        }
        script.broken().flatMap(ScriptException::span).ifPresent(lineage.unread::add);
        return lineage;
    }

    /** The scripts that read each table that several read. */
    public static SortedMap<TableName, List<String>> sharedSources(List<Lineage> all) {
        SortedMap<TableName, List<String>> readers = new TreeMap<>();
        all.forEach(one -> one.reads.forEach(table ->
                readers.computeIfAbsent(table, key -> new ArrayList<>()).add(one.script)));
        readers.values().removeIf(scripts -> scripts.size() < 2);
        return readers;
    }

    private void add(Tree tree, String database, Set<TableName> temporary) {
        Function<Stream<TableName>, List<TableName>> stored = names -> names.map(name -> name.in(database))
                .filter(name -> !temporary.contains(name))
                .toList();
        reads.addAll(stored.apply(tree.tablesRead().stream().flatMap(read -> read.table().stream())));
        Stream<TableName> subject = tree.subject().stream().map(name -> name.in(database));
        if (tree.root().child(Kind.TEMPORARY).isPresent()) {
            subject.forEach(temporary::add);
        } else if (tree.root().is(Kind.DROP_TABLE)) {
            subject.forEach(temporary::remove);
        } else if (tree.root().is(Kind.EXPORT)) {
            reads.addAll(stored.apply(subject));
        } else if (tree.has(Kind.RENAME)) {
            reads.addAll(stored.apply(subject));
            writes.addAll(stored.apply(
                    tree.all(Kind.RENAME).getFirst().find(Kind.TABLE_NAME).map(Tree::tableName)));
        }
        writes.addAll(stored.apply(tree.tablesWritten().stream()));
    }
}
