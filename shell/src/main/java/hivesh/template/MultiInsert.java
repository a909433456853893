package hivesh.template;

import hivesh.catalog.Table;
import hivesh.sql.Span;
import hivesh.sql.Token;
import hivesh.sql.syntax.Call;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Node;
import hivesh.sql.syntax.Relation;
import hivesh.sql.syntax.Select;
import hivesh.sql.syntax.TableName;
import hivesh.sql.syntax.Target;
import hivesh.sql.syntax.Tree;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns several INSERTs that read one source into one scan of it. */
public final class MultiInsert implements Template {
    private static final Set<Kind> MERGEABLE_CLAUSES =
            EnumSet.of(Kind.WHERE, Kind.GROUP_BY, Kind.HAVING, Kind.DISTRIBUTE_BY, Kind.SORT_BY);

    @Override
    public String name() {
        return "multi-insert";
    }

    @Override
    public String usage() {
        return "";
    }

    @Override
    public String why() {
        return "Reads the source once instead of once for each INSERT";
    }

    @Override
    public Rewrite apply(Request request) throws Declined {
        request.allowOnly();
        List<List<Tree>> runs = new ArrayList<>();
        String source = "";
        for (Optional<Tree> statement : request.statements()) {
            String next = statement.map(MultiInsert::source).orElse("");
            if (!next.isEmpty() && !next.equals(source)) {
                runs.add(new ArrayList<>());
            }
            if (!next.isEmpty()) {
                runs.get(runs.size() - 1).add(statement.orElseThrow());
            }
            source = next;
        }
        runs.removeIf(run -> run.size() == 1 && !repeatsTarget(run.get(0), request.facts()));
        return merge(
                request.nearest(
                        runs,
                        run -> run.get(0).statement().span(),
                        "found no INSERTs in a row with the same FROM, alias included"),
                request.facts());
    }

    /** Equal for INSERT statements with the same FROM; empty for other statements. */
    public static String source(Tree tree) {
        return tree.targets().isEmpty()
                ? ""
                : tree.outermost().get(0).from().map(Node::shape).orElse("");
    }

    /** Merges statements that follow each other in one source and have the same {@link #source}. */
    public static Rewrite merge(List<Tree> statements, Facts facts) throws Declined {
        Span first = statements.get(0).statement().span();
        Span whole = new Span(
                first.source(),
                first.start(),
                statements.get(statements.size() - 1).statement().span().end());
        for (Tree statement : statements) {
            requireMergeable(statement, statements, facts);
        }
        List<Select> inserts =
                statements.stream().flatMap(tree -> tree.outermost().stream()).toList();
        List<Target> targets =
                inserts.stream().map(insert -> insert.target().orElseThrow()).toList();
        SharedScan scan = SharedScan.of(inserts, facts);
        boolean oneTarget = targets.stream().allMatch(target -> target.isSameAs(targets.get(0), facts.database()));
        List<String> lines = oneTarget
                ? new StackedAggregates(inserts, scan, whole.text()).lines()
                : branches(inserts, scan, targets, facts);
        List<String> lost = Edit.comments(whole).stream()
                .map(Token::text)
                .filter(comment -> lines.stream().noneMatch(line -> line.contains(comment)))
                .toList();
        String merged = Stream.concat(lost.stream(), lines.stream())
                .collect(Collectors.joining(Edit.newLine(whole.source(), whole.start())));
        return new Rewrite(
                List.of(new Edit(whole.start(), whole.end(), merged)),
                "One scan of the source now does the work of " + inserts.size() + " INSERTs");
    }

    private static boolean repeatsTarget(Tree tree, Facts facts) {
        List<Target> targets = tree.targets();
        return targets.stream()
                .anyMatch(a -> targets.stream().anyMatch(b -> !a.equals(b) && a.isSameAs(b, facts.database())));
    }

    private static void requireMergeable(Tree statement, List<Tree> all, Facts facts) throws Declined {
        SqlText.requireVisible(statement.root());
        Declined.when(WithPrefix.isPresent(statement.statement()), "one of the statements has settings of its own");
        Declined.when(statement.has(Kind.WITH), "one of the statements has a WITH clause");
        Declined.when(
                statement.calls().stream().anyMatch(Call::isNondeterministic),
                "a function such as rand() would be evaluated for other rows");
        for (Select insert : statement.outermost()) {
            Declined.when(insert.target().isEmpty(), "one of the SELECTs has no target");
            Declined.when(insert.isSetOperation(), "one of the statements is a UNION");
            Declined.when(insert.node().contains(Kind.QUERY), "a multi-insert cannot hold a subquery in a branch");
            for (Node clause : insert.clauses()) {
                Declined.when(!MERGEABLE_CLAUSES.contains(clause.kind()), "cannot share a scan under " + clause.text());
            }
        }
        for (Relation read : statement.tablesRead()) {
            TableName name = read.table().orElseThrow().in(facts.database());
            Declined.when(
                    all.stream()
                            .flatMap(other -> other.tablesWritten().stream())
                            .anyMatch(written -> written.in(facts.database()).equals(name)),
                    "the statements both write and read " + name + ", so their order matters");
            Declined.when(
                    facts.table(read).filter(Table::isView).isPresent(),
                    name + " is a view, which may read a table that the statements write");
        }
    }

    private static List<String> branches(List<Select> inserts, SharedScan scan, List<Target> targets, Facts facts)
            throws Declined {
        for (int i = 0; i < targets.size(); i++) {
            for (Target earlier : targets.subList(0, i)) {
                requireApart(earlier, targets.get(i), facts.database());
            }
        }
        List<String> lines = new ArrayList<>(List.of("from " + scan.asSource(inserts)));
        for (Select insert : inserts) {
            lines.add(insert.target().orElseThrow().node().text());
            List<Node> own = scan.ownFilters(insert);
            lines.add("  " + insert.list().text() + (own.isEmpty() ? "" : " where " + SqlText.and(own)));
            insert.clauses().stream()
                    .filter(clause -> !clause.is(Kind.WHERE))
                    .forEach(clause -> lines.add("  " + clause.text()));
        }
        return lines;
    }

    private static void requireApart(Target a, Target b, String database) throws Declined {
        Declined.when(a.node().shape().equals(b.node().shape()) && a.overwrites(), "two OVERWRITEs share a target");
        if (a.sharesTable(b, database)) {
            String table = a.table().orElseThrow().toString();
            Declined.when(
                    a.staticPartition().entrySet().stream()
                            .allMatch(value -> value.getValue()
                                    .equals(b.staticPartition().getOrDefault(value.getKey(), value.getValue()))),
                    "a multi-insert cannot write one partition of " + table
                            + " twice; merge those INSERTs on their own");
            Declined.when(
                    a.overwrites() != b.overwrites(),
                    "Hive cannot both overwrite and append to " + table + " in one statement");
        }
    }
}
