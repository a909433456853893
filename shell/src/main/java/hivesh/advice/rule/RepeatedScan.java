package hivesh.advice.rule;

import hivesh.advice.Finding;
import hivesh.advice.Fix;
import hivesh.advice.Input;
import hivesh.advice.PartitionFilters;
import hivesh.advice.Rule;
import hivesh.advice.Severity;
import hivesh.advice.Subject;
import hivesh.advice.Workload;
import hivesh.catalog.Table;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Node;
import hivesh.sql.syntax.Relation;
import hivesh.sql.syntax.Script;
import hivesh.sql.syntax.Tree;
import hivesh.template.MultiInsert;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The same partitions read more than once, by one statement or by INSERTs in a row. */
public final class RepeatedScan extends Rule {
    public RepeatedScan() {
        super("repeated-scan", Group.COST, Severity.HINT);
    }

    @Override
    protected Stream<Finding> checkPlan(Workload work) {
        Map<List<Object>, List<Input>> alike = work.largeInputs()
                .filter(input -> !input.scan().prunedAtRunTime())
                .collect(Collectors.groupingBy(
                        input -> List.of(input.table().name(), input.scan().partitions()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return alike.values().stream()
                .filter(scans -> scans.size() > 1
                        && (work.tellsScansApart() || !scans.getFirst().table().isPartitioned()))
                .flatMap(scans -> branches(work, scans.getFirst()).stream()
                        .skip(1)
                        .limit(1)
                        .map(second -> finding(
                                        second.nameSpan(),
                                        "reads " + scans.getFirst().described() + " " + scans.size() + " times",
                                        "read it once, and tell the cases apart with CASE, GROUPING SETS or a multi-insert")
                                .about(scans, scans.get(1).scan().operator())));
    }

    @Override
    protected Stream<Finding> checkNeighbours(Workload work, Subject subject) {
        Tree first = work.tree();
        if (MultiInsert.source(first).isEmpty() || work.largeInputs().findAny().isEmpty()) {
            return Stream.empty();
        }
        Input input = Workload.largest(work.inputs());
        Script script = subject.script().get();
        Predicate<Tree> alike = other -> MultiInsert.source(other).equals(MultiInsert.source(first))
                && partitionFilters(other, input.table()).equals(partitionFilters(first, input.table()));
        if (script.neighbour(first.statement(), -1).filter(alike).isPresent()) {
            return Stream.empty();
        }
        List<Tree> run = IntStream.iterate(0, distance -> distance + 1)
                .mapToObj(distance ->
                        script.neighbour(first.statement(), distance).filter(alike))
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .toList();
        if (run.size() < 2) {
            return Stream.empty();
        }
        // Statements that cannot be merged, as when one reads what another writes, have no better form.
        return Stream.of(finding(
                                work.place(input),
                                run.size() + " INSERTs in a row each read " + input.described(),
                                "merge them with the multi-insert template")
                        .about(input)
                        .withFix(
                                Fix.Safety.UNSAFE,
                                () -> MultiInsert.merge(run, work.context()).edits()))
                .filter(finding -> finding.fix().isPresent());
    }

    private static Set<String> partitionFilters(Tree tree, Table table) {
        return PartitionFilters.of(tree, table, Optional.empty()).stream()
                .map(Node::shape)
                .collect(Collectors.toSet());
    }

    /** The places that name the table, but for IN, EXISTS and scalar subqueries, which have no form with one scan. */
    private static List<Relation> branches(Workload work, Input input) {
        return work.tree().tablesRead().stream()
                .filter(read -> read.table()
                        .orElseThrow()
                        .in(work.context().database())
                        .equals(input.table().name()))
                .filter(read -> read.node().ancestors().noneMatch(outer -> outer.is(Kind.SUBQUERY_EXPRESSION)))
                .toList();
    }
}
