package hivesh.template;

import hivesh.sql.syntax.ColumnRef;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Node;
import hivesh.sql.syntax.Select;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The one read behind a merged INSERT.
 *
 * @param shared the filters that every SELECT has
 * @param sourceFilter the condition for the scan itself, which keeps partition pruning; may be empty
 */
record SharedScan(Node from, Set<String> shared, String sourceFilter) {
    static SharedScan of(List<Select> selects, Facts facts) {
        Set<String> shared = shapes(selects.getFirst());
        selects.forEach(select -> shared.retainAll(shapes(select)));
        List<Node> common = selects.getFirst().filters().stream()
                .filter(filter -> shared.contains(filter.shape()))
                .toList();
        Node from = selects.getFirst().from().orElseThrow();
        SharedScan scan = new SharedScan(from, shared, SqlText.and(common));
        List<List<Node>> own = selects.stream().map(scan::ownFilters).toList();
        boolean mayPrune = own.stream()
                .allMatch(filters -> filters.stream()
                        .flatMap(filter -> ColumnRef.allIn(filter).stream())
                        .anyMatch(column -> facts.column(column.node())
                                .map(Facts.StoredColumn::isPartitionColumn)
                                .orElse(true)));
        if (!mayPrune) {
            return scan;
        }
        String any = own.stream().map(SqlText::and).distinct().collect(Collectors.joining(" or "));
        return new SharedScan(from, scan.shared, common.isEmpty() ? any : scan.sourceFilter + " and (" + any + ")");
    }

    private static Set<String> shapes(Select select) {
        return select.filters().stream().map(Node::shape).collect(Collectors.toCollection(HashSet::new));
    }

    List<Node> ownFilters(Select select) {
        return select.filters().stream()
                .filter(filter -> !shared.contains(filter.shape()))
                .toList();
    }

    /** FROM's text and its WHERE. */
    String asClauses() {
        return from.text() + (sourceFilter.isEmpty() ? "" : " where " + sourceFilter);
    }

    /** The source of a multi-insert, which has no WHERE and so needs a subquery for the filter. */
    String asSource(List<Select> selects) throws Declined {
        if (sourceFilter.isEmpty()) {
            return from.text();
        }
        Declined.when(
                !from.is(Kind.TABLE) && !from.is(Kind.SUBQUERY),
                "the filters could no longer prune a join or a lateral view; put it in a subquery first");
        Declined.when(
                selects.stream()
                        .flatMap(select -> ColumnRef.allIn(select.node()).stream())
                        .anyMatch(column -> column.name().matches("(input__file|block__offset|row__).*")),
                "a virtual column cannot be read through a subquery");
        Node alias = from.child(Kind.NAME).orElseGet(() -> from.child(0).lastChild());
        boolean plain = !alias.hasVariable() && !alias.token().contains(".");
        Declined.when(
                !plain && selects.stream().anyMatch(SharedScan::qualifiesNames),
                "give the source an alias, and qualify its columns with that");
        return "(select * from " + asClauses() + ") " + (plain ? alias.text() : "src");
    }

    private static boolean qualifiesNames(Select select) {
        return select.node()
                .walk()
                .anyMatch(node -> node.is(Kind.DOT)
                        || (node.is(Kind.STAR) && !node.children().isEmpty()));
    }
}
