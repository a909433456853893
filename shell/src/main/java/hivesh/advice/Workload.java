package hivesh.advice;

import hivesh.catalog.Partition;
import hivesh.catalog.Survey;
import hivesh.catalog.Table;
import hivesh.plan.Operator;
import hivesh.plan.Plan;
import hivesh.plan.Scan;
import hivesh.sql.Span;
import hivesh.sql.syntax.Node;
import hivesh.sql.syntax.Relation;
import hivesh.sql.syntax.Tree;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A statement's plan together with the live size of what it reads. */
public final class Workload {
    private static final Pattern NOT_NULL_TESTS =
            Pattern.compile("[\\w.]+ is not null|\\band\\b|\\(type: boolean\\)|[() ]");

    private final Tree tree;
    private final Plan plan;
    private final Context context;
    private final long minSize;
    private final List<Relation> relations;
    private final Map<List<Object>, List<Node>> partitionFilters = new HashMap<>();
    private final List<Input> inputs;

    Workload(Tree tree, Plan plan, Context context, long minSize) {
        this.tree = tree;
        this.plan = plan;
        this.context = context;
        this.minSize = minSize;
        this.relations = tree.tablesRead();
        this.inputs = plan.scans().stream()
                .flatMap(scan -> context.table(scan.table()).flatMap(table -> measure(scan, table)).stream())
                .toList();
    }

    public Tree tree() {
        return tree;
    }

    public Plan plan() {
        return plan;
    }

    public Context context() {
        return context;
    }

    /** The scans whose size is known. */
    public List<Input> inputs() {
        return inputs;
    }

    public Stream<Input> largeInputs() {
        return inputs.stream().filter(input -> isLarge(input.bytes()));
    }

    /** The bytes of all scans together. */
    public long bytes() {
        return bytes(inputs);
    }

    public static long bytes(List<Input> some) {
        return some.stream().mapToLong(Input::bytes).sum();
    }

    public static Input largest(List<Input> some) {
        return Collections.max(some, Comparator.comparingLong(Input::bytes));
    }

    /** Whether so much data is worth a finding. */
    public boolean isLarge(long bytes) {
        return bytes > 0 && bytes >= minSize;
    }

    /** Whether two scans of one table are each known to read their own partitions. */
    public boolean tellsScansApart() {
        return context.tellsScansApart(tree);
    }

    /** Every scan that comes before the operator. */
    public List<Input> before(Operator operator) {
        return among(operator.upstream());
    }

    /** The scans whose rows reach the operator without passing a GROUP BY or a LIMIT. */
    public List<Input> ungroupedInto(Operator operator) {
        return among(operator.upstream(step -> !step.is(Operator.Type.GROUP_BY) && !step.is(Operator.Type.LIMIT)));
    }

    /** The scans before the operator, or none if anything on the way could make its input much smaller than they are. */
    public List<Input> wholeInto(Operator operator) {
        boolean shrinks = operator.upstream().stream()
                .anyMatch(step -> step.is(Operator.Type.GROUP_BY)
                        || step.is(Operator.Type.LIMIT)
                        || step.is(Operator.Type.PRUNING_EVENT)
                        || (step.is(Operator.Type.FILTER)
                                && !NOT_NULL_TESTS
                                        .matcher(step.text("predicate"))
                                        .replaceAll("")
                                        .isEmpty()));
        return shrinks ? List.of() : before(operator);
    }

    /** The table's name in the statement, or the statement's first table where a view hides it. */
    public Span place(Input input) {
        return input.relation()
                .or(() -> tree.tablesRead().stream().findFirst())
                .map(Relation::nameSpan)
                .orElse(tree.statement().span());
    }

    /** Lists the files of a scan, which costs more than its size did. */
    public Optional<Survey> listFiles(Input input) {
        return context.ask(catalog -> catalog.listFiles(
                input.table(), input.scan().partitions(), input.scan().locations()));
    }

    /** The conditions that were written to choose the scan's partitions. */
    public List<Node> partitionFilters(Input input) {
        return filters(input.table(), input.relation());
    }

    private List<Node> filters(Table table, Optional<Relation> relation) {
        return partitionFilters.computeIfAbsent(
                List.of(table.name(), relation), key -> PartitionFilters.of(tree, table, relation));
    }

    private List<Input> among(Set<Operator> operators) {
        return inputs.stream()
                .filter(input -> operators.contains(input.scan().operator()))
                .toList();
    }

    private Optional<Input> measure(Scan planned, Table table) {
        // A plan without paths lists no partitions for a table of which it reads none.
        List<Partition> read = table.isPartitioned() && planned.partitions().contains(Partition.WHOLE_TABLE)
                ? List.of()
                : planned.partitions();
        Scan scan = new Scan(planned.operator(), planned.table(), read, planned.locations(), planned.prunedAtRunTime());
        int partitions = context.partitionCount(table);
        Optional<Relation> relation = relation(scan, table, read.size() >= partitions);
        boolean unbound = filters(table, relation).stream()
                .anyMatch(filter -> context.variables().expand(filter.text()).contains("${"));
        return unbound
                ? Optional.empty()
                : context.ask(catalog -> catalog.measure(table, read, scan.locations()))
                        .map(survey -> new Input(scan, table, survey, partitions, relation));
    }

    /** Of the places that name a table under one alias, a scan of all of it belongs to one without a partition filter. */
    private Optional<Relation> relation(Scan scan, Table table, boolean readsAll) {
        return relations.stream()
                .filter(read ->
                        read.table().orElseThrow().in(context.database()).equals(scan.table()))
                .min(Comparator.comparing((Relation read) -> !read.alias().equalsIgnoreCase(scan.alias()))
                        .thenComparing(read -> filters(table, Optional.of(read)).isEmpty() != readsAll));
    }
}
