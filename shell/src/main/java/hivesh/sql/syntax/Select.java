package hivesh.sql.syntax;

import java.util.List;
import java.util.Optional;

/** One SELECT with its clauses. */
public record Select(Node node) {
    public static List<Select> allOf(Node query) {
        return query.children().stream()
                .filter(child -> child.is(Kind.BODY))
                .map(Select::new)
                .toList();
    }

    /** The SELECT whose clauses or FROM hold the node. */
    public static Optional<Select> around(Node inner) {
        return inner.ancestors()
                .filter(node -> node.is(Kind.BODY) || node.is(Kind.QUERY))
                .findFirst()
                .flatMap(node -> node.is(Kind.BODY) ? Optional.of(node) : node.child(Kind.BODY))
                .map(Select::new);
    }

    public Node query() {
        return node.parent().orElseThrow();
    }

    /** What follows FROM. */
    public Optional<Node> from() {
        return query().child(Kind.FROM).map(from -> from.child(0));
    }

    /** The tables and subqueries that FROM names directly. */
    public List<Relation> relations() {
        return from().map(Relation::allIn).orElse(List.of());
    }

    public Optional<Target> target() {
        return Optional.of(node.child(0))
                .filter(first -> (first.is(Kind.OVERWRITE) || first.is(Kind.APPEND)) && !first.contains(Kind.RESULT))
                .map(Target::new);
    }

    public Optional<Node> clause(Kind kind) {
        return node.child(kind);
    }

    public boolean has(Kind clause) {
        return clause(clause).isPresent();
    }

    /** The select list with its keyword. */
    public Node list() {
        return node.child(Kind.SELECT)
                .or(() -> node.child(Kind.SELECT_DISTINCT))
                .orElse(node);
    }

    /** The {@link Kind#ITEM}s: each an expression, then its alias if it has one. */
    public List<Node> items() {
        return list().children().stream().filter(child -> child.is(Kind.ITEM)).toList();
    }

    /** The clauses after the select list, in order. */
    public List<Node> clauses() {
        return node.children()
                .subList(
                        list().equals(node) ? 0 : list().index() + 1,
                        node.children().size());
    }

    /** The parts of WHERE that AND joins. */
    public List<Node> filters() {
        return clause(Kind.WHERE).map(where -> conjuncts(where.child(0))).orElse(List.of());
    }

    public boolean aggregates() {
        return has(Kind.GROUP_BY)
                || has(Kind.SELECT_DISTINCT)
                || Call.allIn(list()).stream().anyMatch(Call::isAggregate);
    }

    /** Whether it only wraps a UNION, INTERSECT or EXCEPT. */
    public boolean isSetOperation() {
        return items().stream().anyMatch(item -> item.child(0).is(Kind.SET_COLUMNS));
    }

    /** The relation that a column belongs to, where the text alone tells. */
    public Optional<Relation> owner(ColumnRef column) {
        List<Relation> candidates = relations().stream()
                .filter(relation ->
                        column.qualifier().isEmpty() || relation.alias().equals(column.qualifier()))
                .toList();
        return candidates.size() == 1 ? Optional.of(candidates.getFirst()) : Optional.empty();
    }

    /** The parts of a condition that AND joins, through any parentheses. */
    public static List<Node> conjuncts(Node condition) {
        return condition
                .walk(node -> node.is(Kind.AND))
                .filter(node -> !node.is(Kind.AND))
                .toList();
    }
}
