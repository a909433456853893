package hivesh.sql.syntax;

import java.util.List;
import java.util.Optional;

/** {@code name} or {@code qualifier.name}. The qualifier is empty where there is none. */
public record ColumnRef(Node node, String qualifier, String name) {
    public static Optional<ColumnRef> of(Node node) {
        if (node.is(Kind.COLUMN)) {
            return Optional.of(new ColumnRef(node, "", node.child(0).token()));
        }
        if (node.is(Kind.DOT) && node.child(0).is(Kind.COLUMN)) {
            return Optional.of(new ColumnRef(
                    node, node.child(0).child(0).token(), node.child(1).token()));
        }
        return Optional.empty();
    }

    /** The columns that an expression uses, leaving out those of its subqueries. */
    public static List<ColumnRef> allIn(Node expression) {
        return expression
                .walk(node -> !node.is(Kind.QUERY) && of(node).isEmpty())
                .flatMap(node -> of(node).stream())
                .toList();
    }

    /** Whether it is in truth an unbound variable, which could stand for anything. */
    public boolean isVariable() {
        return name.contains("${");
    }
}
