package hivesh.template;

import hivesh.sql.Span;
import hivesh.sql.Token;
import hivesh.sql.Words;
import hivesh.sql.syntax.Call;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Node;
import hivesh.sql.syntax.Script;
import hivesh.sql.syntax.Select;
import hivesh.sql.syntax.Target;
import hivesh.sql.syntax.Tree;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns several INSERTs that read one source into one scan of it. */
public final class MultiInsert extends Template {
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
    Rewrite propose(Request request) throws Declined {
        request.allowOnly();
        Script script = request.script();
        ScriptFacts facts = new ScriptFacts(script, request.facts());
        List<List<Tree>> runs = new ArrayList<>();
        String source = "";
        for (Script.Step step : script.steps()) {
            Optional<Tree> statement = step.tree();
            String next = statement.map(MultiInsert::source).orElse("");
            if (!next.isEmpty() && !next.equals(source)) {
                runs.add(new ArrayList<>());
            }
            if (!next.isEmpty()) {
                runs.getLast().add(statement.orElseThrow());
            }
            source = next;
        }
        runs.removeIf(run -> run.size() == 1
                && repeatedTarget(
                                run.getFirst().targets(),
                                facts.at(run.getFirst()).database())
                        .isEmpty());
        List<Tree> chosen = request.nearest(
                runs,
                run -> run.getFirst().statement().span(),
                "found no INSERTs in a row with the same FROM, alias included");
        return merge(chosen, facts.at(chosen.getFirst()));
    }

    /** Equal for INSERT statements with the same FROM; empty for other statements. */
    public static String source(Tree tree) {
        return tree.targets().isEmpty()
                ? ""
                : tree.outermost().getFirst().from().map(Node::shape).orElse("");
    }

    /** Merges statements that follow each other in one source and have the same {@link #source}. */
    public static Rewrite merge(List<Tree> statements, Facts facts) throws Declined {
        Span first = statements.getFirst().statement().span();
        Span whole = new Span(
                first.source(),
                first.start(),
                statements.getLast().statement().span().end());
        for (Tree statement : statements) {
            requireMergeable(statement);
        }
        SeparateWrites.requireNoReadBack(statements, facts);
        List<Select> inserts =
                statements.stream().flatMap(tree -> tree.outermost().stream()).toList();
        List<Target> targets =
                inserts.stream().map(insert -> insert.target().orElseThrow()).toList();
        SharedScan scan = SharedScan.of(inserts, facts);
        Optional<Target.Place> place = targets.getFirst().place(facts.database());
        boolean oneTarget = place.isPresent()
                && targets.stream()
                        .allMatch(target -> target.place(facts.database()).equals(place));
        List<String> lines = oneTarget
                ? new StackedAggregates(
                                inserts,
                                scan,
                                new FreshNames(
                                        statements.stream().map(Tree::root).toList()))
                        .lines()
                : branches(inserts, scan, targets, facts);
        Stream<String> lost =
                Edit.commentsLost(whole, String.join("\n", lines)).stream().map(Token::text);
        String merged = Stream.concat(lost, lines.stream())
                .collect(Collectors.joining(Edit.newLine(whole.source(), whole.start())));
        return new Rewrite(
                List.of(new Edit(whole.start(), whole.end(), merged)),
                "One scan of the source now does the work of " + inserts.size() + " INSERTs");
    }

    /** The first target that names the same partition of the same table as an earlier one. */
    public static Optional<Target> repeatedTarget(List<Target> targets, String database) {
        Set<Target.Place> seen = new HashSet<>();
        for (Target target : targets) {
            if (target.place(database).filter(place -> !seen.add(place)).isPresent()) {
                return Optional.of(target);
            }
        }
        return Optional.empty();
    }

    private static void requireMergeable(Tree statement) throws Declined {
        Unknowns.requireVisible(statement.root());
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
                Words words = Words.of(clause.is(Kind.GROUP_BY) ? clause.text() : "");
                Declined.when(
                        words.contains("rollup") || words.contains("cube") || words.contains("grouping", "sets"),
                        "Hive refuses ROLLUP, CUBE and GROUPING SETS in a multi-insert");
                Declined.when(
                        !MERGEABLE_CLAUSES.contains(clause.kind()), () -> "cannot share a scan under " + clause.text());
            }
        }
    }

    private static List<String> branches(List<Select> inserts, SharedScan scan, List<Target> targets, Facts facts)
            throws Declined {
        SeparateWrites.requireApart(targets, facts.database());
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
}
