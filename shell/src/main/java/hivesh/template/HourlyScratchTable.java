package hivesh.template;

import hivesh.sql.Quoting;
import hivesh.sql.Span;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Node;
import hivesh.sql.syntax.Relation;
import hivesh.sql.syntax.TableName;
import hivesh.sql.syntax.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Gives each run of a script a scratch table of its own. */
public final class HourlyScratchTable implements Template {
    @Override
    public String name() {
        return "hourly-scratch-table";
    }

    @Override
    public String usage() {
        return "[table=NAME] [key=VARIABLE]";
    }

    @Override
    public String why() {
        return "Runs that overlap no longer drop each other's table";
    }

    @Override
    public Rewrite apply(Request request) throws Declined {
        request.allowOnly("table", "key");
        List<Tree> script = request.trees();
        Optional<String> wanted =
                request.option("table").flatMap(TableName::parse).map(TableName::table);
        List<Tree> creations = scratchTables(script, request.facts().database()).stream()
                .filter(create ->
                        wanted.isEmpty() || wanted.equals(create.subject().map(TableName::table)))
                .toList();
        Tree create = request.nearest(
                creations,
                tree -> tree.statement().span(),
                "found no table that the script drops, creates and then reads");
        Optional<String> key = request.option("key");
        return key.isPresent()
                ? keyed(create, script, key.get(), request.facts().database())
                : temporary(create, script, request.facts().database());
    }

    /** The CREATE statements of fixed-name tables that the script drops first and reads afterwards. */
    public static List<Tree> scratchTables(List<Tree> script, String database) {
        Set<TableName> dropped = new HashSet<>();
        Map<TableName, Tree> unread = new HashMap<>();
        List<Tree> found = new ArrayList<>();
        for (Tree tree : script) {
            tree.tablesRead().stream()
                    .map(read -> unread.remove(read.table().orElseThrow().in(database)))
                    .filter(Objects::nonNull)
                    .forEach(found::add);
            Optional<TableName> name = tree.subject().map(subject -> subject.in(database));
            if (tree.root().is(Kind.DROP_TABLE)) {
                name.ifPresent(dropped::add);
            } else if (tree.root().is(Kind.CREATE_TABLE)
                    && tree.root().child(Kind.TEMPORARY).isEmpty()
                    && !tree.root().child(0).hasVariable()) {
                name.filter(dropped::contains).ifPresent(table -> unread.put(table, tree));
            }
        }
        return found;
    }

    /** Makes the table temporary, and removes the DROP before it, which would still hit other runs' table. */
    public static Rewrite temporary(Tree create, List<Tree> script, String database) throws Declined {
        Declined.when(
                Stream.of(Kind.PARTITIONED_BY, Kind.EXTERNAL, Kind.LOCATION).anyMatch(create::has)
                        || create.statement().text().toLowerCase(Locale.ROOT).contains("transactional"),
                "such a table cannot be temporary on every Hive version; put the run in its name with key=VARIABLE");
        TableName name = create.subject().orElseThrow().in(database);
        List<Edit> edits = new ArrayList<>();
        List<Tree> creations = script.stream()
                .filter(tree -> tree.root().is(Kind.CREATE_TABLE) && isAbout(tree, name, database))
                .toList();
        for (Tree creation : creations) {
            edits.add(Edit.insert(creation.statement().span().start() + "create".length(), " temporary"));
        }
        for (Tree tree : script.subList(0, script.indexOf(creations.get(0)))) {
            if (tree.root().is(Kind.DROP_TABLE) && isAbout(tree, name, database)) {
                Span drop = tree.statement().span();
                Matcher rest = Pattern.compile("\\s*;[ \\t]*(\\r?\\n)?")
                        .matcher(drop.source().text())
                        .region(drop.end(), drop.source().text().length());
                edits.add(Edit.replace(
                        new Span(drop.source(), drop.start(), rest.lookingAt() ? rest.end() : drop.end()), ""));
            }
        }
        return new Rewrite(edits, name.table() + " is now private to each run, and is gone when the run ends");
    }

    private static Rewrite keyed(Tree create, List<Tree> script, String variable, String database) throws Declined {
        Declined.when(!variable.matches("[\\w.:]+"), "key must be the name of a variable, as in key=hour");
        Declined.when(create.has(Kind.LOCATION), "runs would still share the table's LOCATION");
        TableName name = create.subject().orElseThrow().in(database);
        List<Edit> edits = new ArrayList<>();
        for (Tree tree : script) {
            for (Node reference : tree.all(Kind.TABLE_NAME)) {
                Optional<Relation> relation =
                        reference.parent().filter(node -> node.is(Kind.TABLE)).map(Relation::new);
                if (!reference.isChildOf(Kind.STAR)
                        && Tree.tableName(reference).in(database).equals(name)
                        && relation.map(read -> read.table().isPresent()).orElse(true)) {
                    Node last = reference.lastChild();
                    int end = last.span().end() - (last.text().endsWith("`") ? 1 : 0);
                    edits.add(Edit.insert(end, "_${" + variable + "}"));
                    // The old name stays as an alias, for the columns that it qualifies.
                    relation.filter(read -> read.node().child(Kind.NAME).isEmpty())
                            .ifPresent(read ->
                                    edits.add(Edit.insert(read.node().span().end(), " " + Quoting.name(name.table()))));
                }
            }
        }
        return new Rewrite(
                edits,
                "Each run has a table of its own. ${" + variable + "} may hold only letters, digits and _; when"
                        + " clearing up, drop only keys older than the longest run");
    }

    private static boolean isAbout(Tree tree, TableName name, String database) {
        return tree.subject()
                .filter(subject -> subject.in(database).equals(name))
                .isPresent();
    }
}
