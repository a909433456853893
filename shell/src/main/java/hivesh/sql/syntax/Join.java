package hivesh.sql.syntax;

import java.util.List;
import java.util.Optional;

/** A join of two sources. */
public record Join(Node node) {
    public List<Relation> left() {
        return Relation.allIn(node.child(0));
    }

    public List<Relation> right() {
        return Relation.allIn(node.child(1));
    }

    public Optional<Node> condition() {
        return node.children().size() > 2 ? Optional.of(node.child(2)) : Optional.empty();
    }

    /** The parts of ON that AND joins. */
    public List<Node> conditions() {
        return condition().map(Select::conjuncts).orElse(List.of());
    }

    /** The relations whose rows all come out, matched or not. */
    public List<Relation> preserved() {
        return switch (node.kind()) {
            case LEFT_JOIN -> left();
            case RIGHT_JOIN -> right();
            case FULL_JOIN -> Relation.allIn(node);
            default -> List.of();
        };
    }
}
