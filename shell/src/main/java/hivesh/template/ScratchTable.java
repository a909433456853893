package hivesh.template;

import hivesh.sql.Span;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Node;
import hivesh.sql.syntax.Relation;
import hivesh.sql.syntax.Script;
import hivesh.sql.syntax.TableName;
import hivesh.sql.syntax.Tree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A table with a fixed name that a script drops, creates and then reads.
 *
 * @param name with a database only where the script gives one
 * @param mentions every place that names it, in order
 * @param alsoReached a statement that may reach it in some other way
 */
public record ScratchTable(TableName name, List<Mention> mentions, Optional<Span> alsoReached) {
    /** A {@link Kind#TABLE_NAME} node in its statement. */
    public record Mention(Tree tree, Node node) {
        /** Whether the statement is of that kind, and about this table. */
        public boolean isSubjectOf(Kind statement) {
            return tree.root().is(statement)
                    && tree.all(Kind.TABLE_NAME).getFirst().equals(node);
        }
    }

    /** In the order in which the script first names them. */
    public static List<ScratchTable> allIn(Script script) {
        Map<TableName, List<Mention>> mentions = new LinkedHashMap<>();
        Map<String, Span> otherWords = new HashMap<>();
        String database = "";
        for (Script.Step step : script.steps()) {
            if (step.tree().isEmpty()) {
                Span span = step.item().span();
                Arrays.stream(span.text().toLowerCase(Locale.ROOT).split("[^\\p{L}\\d_]+"))
                        .forEach(word -> otherWords.putIfAbsent(word, span));
                continue;
            }
            Tree tree = step.tree().get();
            database = tree.root().is(Kind.USE) ? tree.root().child(0).token() : database;
            for (Node node : tree.all(Kind.TABLE_NAME)) {
                if (namesStoredTable(node)) {
                    mentions.computeIfAbsent(Tree.tableName(node).in(database), _ -> new ArrayList<>())
                            .add(new Mention(tree, node));
                }
            }
        }
        Map<String, List<TableName>> namesakes =
                mentions.keySet().stream().collect(Collectors.groupingBy(TableName::table));
        List<ScratchTable> found = new ArrayList<>();
        mentions.forEach((name, places) -> {
            if (isScratch(places)) {
                Optional<Span> alsoReached = namesakes.getOrDefault(name.table(), List.of()).stream()
                        .filter(other -> !other.equals(name) && Unknowns.mayBeSame(name, other))
                        .flatMap(other -> mentions.getOrDefault(other, List.of()).stream())
                        .map(mention -> mention.node.span())
                        .findFirst()
                        .or(() -> Optional.ofNullable(otherWords.get(name.table())));
                found.add(new ScratchTable(name, List.copyOf(places), alsoReached));
            }
        });
        return found;
    }

    /** The statements that create it as a table that others can see. */
    public List<Tree> creations() {
        return mentions.stream()
                .filter(ScratchTable::createsShared)
                .map(Mention::tree)
                .toList();
    }

    /** Declines unless each run could do with a table of its own. */
    void requireSelfContained() throws Declined {
        Declined.when(
                !mentions.getFirst().isSubjectOf(Kind.DROP_TABLE),
                "the script uses what an earlier run left in " + name.table());
        if (alsoReached.isPresent()) {
            throw new Declined("line " + alsoReached.get().line() + " may reach " + name.table() + " in another way");
        }
    }

    private static boolean namesStoredTable(Node name) {
        return name.isChildOf(Kind.TABLE)
                ? new Relation(name.parent().orElseThrow()).table().isPresent()
                : !name.isChildOf(Kind.STAR);
    }

    private static boolean isScratch(List<Mention> mentions) {
        return mentions.stream()
                .dropWhile(mention -> !mention.isSubjectOf(Kind.DROP_TABLE))
                .dropWhile(mention -> !createsShared(mention) || mention.node.hasVariable())
                .anyMatch(mention -> mention.node.isChildOf(Kind.TABLE));
    }

    private static boolean createsShared(Mention mention) {
        return mention.isSubjectOf(Kind.CREATE_TABLE)
                && mention.tree.root().child(Kind.TEMPORARY).isEmpty();
    }
}
