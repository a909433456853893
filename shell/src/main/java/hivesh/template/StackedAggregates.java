package hivesh.template;

import hivesh.sql.syntax.Call;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Node;
import hivesh.sql.syntax.Select;
import hivesh.sql.syntax.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Several one-row aggregates for one target as a single SELECT. Hive refuses a multi-insert that names a target twice,
 * and GROUP BY would lose the rows whose count is zero.
 */
final class StackedAggregates {
    private static final Set<String> AGGREGATES = Set.of("count", "sum", "min", "max", "avg");

    private final List<Select> inserts;
    private final SharedScan scan;
    private final FreshNames names;
    private final List<String> aggregates = new ArrayList<>();

    StackedAggregates(List<Select> inserts, SharedScan scan, FreshNames names) {
        this.inserts = inserts;
        this.scan = scan;
        this.names = names;
    }

    List<String> lines() throws Declined {
        requireOneWrite();
        List<Node> firstRow = inserts.getFirst().items();
        List<String> types =
                firstRow.stream().map(item -> typeSignature(item.child(0))).toList();
        int width = firstRow.size();
        List<String> rows = new ArrayList<>();
        for (Select insert : inserts) {
            Declined.when(
                    !insert.aggregates()
                            || insert.has(Kind.SELECT_DISTINCT)
                            || insert.clauses().stream().anyMatch(clause -> !clause.is(Kind.WHERE)),
                    "INSERTs with one target can share a scan only if each selects one row of aggregates");
            List<Node> items = insert.items();
            List<Node> filters = scan.ownFilters(insert);
            Declined.when(items.size() != width, "the SELECTs differ in their number of columns");
            List<String> row = new ArrayList<>();
            for (int i = 0; i < width; i++) {
                Node value = items.get(i).child(0);
                Node above = firstRow.get(i).child(0);
                Declined.when(
                        !typeSignature(value).equals(types.get(i)),
                        () -> above.text() + " and " + value.text() + " may differ in type, and stack() needs one");
                List<Node> calls = SqlText.aggregatesOf(value, AGGREGATES).stream()
                        .map(Call::node)
                        .toList();
                row.add(SqlText.substitute(value, calls, call -> add(new Call(call), filters)));
            }
            rows.add(String.join(", ", row));
        }
        List<String> columns = IntStream.range(0, width).mapToObj(i -> "v" + i).toList();
        List<String> lines = new ArrayList<>();
        lines.add(inserts.getFirst().target().orElseThrow().node().text());
        lines.add("select " + columns.stream().map(column -> "s." + column).collect(Collectors.joining(", ")));
        for (int i = 0; i < aggregates.size(); i++) {
            lines.add((i == 0 ? "from (select " : "             ")
                    + aggregates.get(i)
                    + (i + 1 < aggregates.size() ? "," : ""));
        }
        lines.add("      from " + scan.asClauses() + ") a");
        lines.add("lateral view stack(" + rows.size() + ", " + String.join(", ", rows) + ") s as "
                + String.join(", ", columns));
        return lines;
    }

    private void requireOneWrite() throws Declined {
        Target first = inserts.getFirst().target().orElseThrow();
        for (Select later : inserts.subList(1, inserts.size())) {
            Target target = later.target().orElseThrow();
            Declined.when(target.overwrites(), "a later OVERWRITE discards what the earlier INSERTs wrote");
            Declined.when(
                    !target.node()
                            .child(Kind.COLUMN_NAMES)
                            .map(Node::shape)
                            .equals(first.node().child(Kind.COLUMN_NAMES).map(Node::shape)),
                    "the INSERTs name different columns");
        }
        Declined.when(first.node().contains(Kind.IF_NOT_EXISTS), "IF NOT EXISTS would skip the later INSERTs too");
        Declined.when(
                first.overwrites() && !first.dynamicColumns().isEmpty(),
                "one OVERWRITE with dynamic partitions would replace partitions that were only appended to");
    }

    /** Adds the aggregate over just the rows that its own SELECT saw, and returns its name. */
    private String add(Call call, List<Node> filters) {
        String argument =
                call.arguments().isEmpty() ? "1" : call.arguments().getFirst().text();
        String limited =
                filters.isEmpty() ? argument : "case when " + SqlText.and(filters) + " then " + argument + " end";
        String name = names.like("c" + aggregates.size());
        aggregates.add(call.name() + "(" + (call.isDistinct() ? "distinct " : "") + limited + ") " + name);
        return name;
    }

    /** Equal only for expressions that certainly have the same type. */
    private static String typeSignature(Node value) {
        Optional<Call> call = Call.of(value);
        if (value.is(Kind.STRING) || (value.is(Kind.NUMBER) && value.token().matches("\\d{1,9}"))) {
            return value.kind().name();
        } else if (call.isPresent() && call.get().name().matches("count|tok_(string|bigint|int|double)")) {
            return call.get().name();
        }
        return value.shape();
    }
}
