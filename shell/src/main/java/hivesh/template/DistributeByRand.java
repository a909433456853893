package hivesh.template;

import hivesh.catalog.Size;
import hivesh.catalog.Table;
import hivesh.sql.Span;
import hivesh.sql.syntax.Call;
import hivesh.sql.syntax.ColumnRef;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Node;
import hivesh.sql.syntax.Relation;
import hivesh.sql.syntax.Script;
import hivesh.sql.syntax.Select;
import hivesh.sql.syntax.Tree;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Makes a write end in a shuffle, so that the number of reducers sets the number of files. */
public final class DistributeByRand extends Template {
    private static final String REDUCERS = "mapreduce.job.reduces";
    private static final int DEFAULT_SEED = 17;
    private static final int REDUCERS_WHEN_UNKNOWN = 10;
    private static final long BYTES_PER_FILE = 256L << 20;

    /** Hive's default for hive.exec.reducers.max. */
    private static final int MAX_REDUCERS = 1009;

    @Override
    public String name() {
        return "distribute-by-rand";
    }

    @Override
    public String usage() {
        return "[reducers=N] [seed=N] [by=COLUMN]...";
    }

    @Override
    public String why() {
        return "Writes a chosen number of even files instead of one for each map task";
    }

    @Override
    Rewrite propose(Request request) throws Declined {
        request.allowOnly("reducers", "seed", "by");
        Script script = request.script();
        List<Tree> writes = script.trees().stream()
                .filter(tree -> !tree.outermost().isEmpty())
                .filter(tree ->
                        tree.root().is(Kind.CREATE_TABLE) || !tree.targets().isEmpty())
                .toList();
        Tree write =
                request.nearest(writes, tree -> tree.statement().span(), "found no INSERT or CREATE TABLE AS SELECT");
        return rewrite(write, request, new ScriptFacts(script, request.facts()).at(write));
    }

    /** The rewrite of one statement that reads this much, with every choice left to the template. */
    public static Rewrite rewrite(Tree tree, Facts facts, long inputBytes) throws Declined {
        return rewrite(
                tree, new Request("", Request.NO_CURSOR, List.of("reducers=" + reducersFor(inputBytes)), facts), facts);
    }

    /** A seed for {@code rand}. Any fixed one makes a retried task repeat its choices. */
    public static int defaultSeed() {
        return DEFAULT_SEED;
    }

    static int reducersFor(long bytes) {
        return (int) Math.max(1, Math.min(MAX_REDUCERS, (bytes + BYTES_PER_FILE - 1) / BYTES_PER_FILE));
    }

    static String scope(int reducers) {
        return "!with " + REDUCERS + "=" + reducers;
    }

    /** Whether a retried task sees the same rows in the same order, which a seeded {@code rand} relies on. */
    public static boolean hasStableOrder(Node query, Facts facts) {
        return query.walk()
                .noneMatch(node -> node.kind().isJoin()
                        || node.is(Kind.WINDOW)
                        || node.is(Kind.SUBQUERY_EXPRESSION)
                        || (node.is(Kind.BODY) && shuffles(new Select(node), query))
                        || (node.is(Kind.TABLE)
                                && facts.table(new Relation(node))
                                        .filter(Table::isView)
                                        .isPresent()));
    }

    private static boolean shuffles(Select select, Node outermost) {
        boolean reordered = Stream.of(Kind.DISTRIBUTE_BY, Kind.SORT_BY, Kind.ORDER_BY, Kind.LIMIT)
                .anyMatch(select::has);
        return select.aggregates()
                || (select.isSetOperation()
                        && !select.from().orElseThrow().child(0).is(Kind.UNION_ALL))
                || (reordered && !select.query().equals(outermost));
    }

    private static Rewrite rewrite(Tree tree, Request request, Facts facts) throws Declined {
        Declined.when(
                tree.outermost().size() != 1, "one number of reducers would not suit every branch of a multi-insert");
        Select select = tree.outermost().getFirst();
        Unknowns.requireVisible(select.query());
        Declined.when(select.has(Kind.DISTRIBUTE_BY), "the statement already distributes its rows");
        Declined.when(select.has(Kind.ORDER_BY), "distributing the rows would undo ORDER BY");
        Declined.when(select.has(Kind.LIMIT), "LIMIT already ends in one reducer, and other rows could be chosen");
        requireNoOrder(tree, select, facts);
        Declined.when(select.from().isEmpty() || select.relations().isEmpty(), "the statement reads no table");
        Declined.when(
                tree.has(Kind.BUCKETED_BY)
                        || tree.tablesWritten().stream()
                                .anyMatch(name -> facts.table(name)
                                        .filter(Table::isBucketed)
                                        .isPresent()),
                "the target's buckets already decide its files");
        int dynamic =
                select.target().map(target -> target.dynamicColumns().size()).orElse(0);
        List<String> keys =
                request.options("by").stream().map(SqlText::expression).toList();
        if (dynamic > 0) {
            keys = keys.isEmpty() ? partitionKeys(tree, select, dynamic) : keys;
            return new Rewrite(
                    List.of(clause(tree, select, keys)),
                    "Each partition gets one file; adding rand() would give it one for each reducer");
        }
        String how = "";
        if (keys.isEmpty() && hasStableOrder(select.query(), facts)) {
            keys = List.of("rand(" + request.number("seed").orElse(DEFAULT_SEED) + ")");
        } else if (keys.isEmpty()) {
            keys = stableKeys(tree, select);
            how = "; by columns, since rand() after a join or GROUP BY can lose rows on a retry";
        }
        OptionalInt chosen = request.number("reducers");
        OptionalLong bytes = chosen.isPresent() ? OptionalLong.empty() : facts.inputBytes(tree);
        int reducers = chosen.orElse(bytes.isPresent() ? reducersFor(bytes.getAsLong()) : REDUCERS_WHEN_UNKNOWN);
        String basis = bytes.isPresent()
                ? " for " + Size.format(bytes.getAsLong()) + " of input"
                : chosen.isPresent() ? "" : " (the input's size is not known; choose with reducers=N)";

        return new Rewrite(
                List.of(WithPrefix.add(tree.statement(), REDUCERS + "=" + reducers), clause(tree, select, keys)),
                "Writes " + reducers + (reducers == 1 ? " file" : " files") + basis + " instead of one for each task"
                        + how);
    }

    /** Hive promises no order without an outermost ORDER BY, but exports rely on the order that these give. */
    private static void requireNoOrder(Tree tree, Select outermost, Facts facts) throws Declined {
        for (Select inner : tree.selects()) {
            Declined.when(
                    !inner.equals(outermost)
                            && Stream.of(Kind.ORDER_BY, Kind.SORT_BY, Kind.DISTRIBUTE_BY)
                                    .anyMatch(inner::has),
                    "a subquery sorts or distributes the rows, and a shuffle would undo that");
        }
        for (Relation read : tree.tablesRead()) {
            Declined.when(
                    facts.table(read).filter(Table::isView).isPresent(),
                    read.table().orElseThrow() + " is a view, which may sort its rows");
        }
        for (String key : List.of(REDUCERS, "mapred.reduce.tasks", "hive.exec.reducers.max")) {
            Declined.when(
                    facts.chosenSetting(key)
                            .filter(value -> value.matches("0*1|.*\\$\\{.*"))
                            .isPresent(),
                    key + " asks for one reducer, whose single file may be sorted");
        }
        Declined.when(tree.has(Kind.TRANSFORM), "the rows come from a script, which may order them");
    }

    private static void requireRepeatable(Stream<Call> calls) throws Declined {
        Declined.when(
                calls.anyMatch(Call::isNondeterministic),
                "a column may hold a random value, which can lose rows on a retry; name a stable one with by=");
    }

    private static Edit clause(Tree tree, Select select, List<String> keys) {
        Span span = tree.statement().span();
        String clause = "distribute by " + String.join(", ", keys);
        return select.clause(Kind.SORT_BY)
                .map(sort -> Edit.insert(sort.span().start(), clause + " "))
                .orElse(Edit.insert(span.end(), Edit.newLine(span.source(), span.start()) + clause));
    }

    private static List<String> partitionKeys(Tree tree, Select select, int count) throws Declined {
        requireRepeatable(tree.calls().stream());
        List<Node> items = select.items();
        List<String> keys = items.subList(Math.max(0, items.size() - count), items.size()).stream()
                .flatMap(item -> outputName(item).stream())
                .toList();
        Declined.when(
                keys.size() < count, "give the dynamic partition columns names in the SELECT, or name them with by=");
        return keys;
    }

    /** GROUP BY's keys are unique together. Failing those, several columns are more even than a guess at the best. */
    private static List<String> stableKeys(Tree tree, Select select) throws Declined {
        requireRepeatable(
                tree.calls().stream().filter(call -> call.node().ancestors().noneMatch(select.list()::equals)));
        List<String> keys = select.items().stream()
                .filter(item -> !ColumnRef.allIn(item).isEmpty())
                .filter(item ->
                        Call.allIn(item).stream().noneMatch(call -> call.isAggregate() || call.isNondeterministic()))
                .filter(item -> !item.contains(Kind.WINDOW))
                .flatMap(item -> outputName(item).stream())
                .limit(4)
                .toList();
        Declined.when(
                keys.isEmpty(),
                "rand() can lose rows here on a retry; name a column with many values, as in by=user_id");
        return keys;
    }

    private static Optional<String> outputName(Node item) {
        if (Unknowns.isUnbound(item.child(0)) && item.children().size() == 1) {
            return Optional.empty();
        }
        return item.children().size() == 2
                ? Optional.of(item.child(1).text())
                : ColumnRef.of(item.child(0)).map(column -> column.node().text());
    }
}
