package hivesh.template;

import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Node;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Names that a text does not use. */
final class FreshNames {
    private final Set<String> used;

    /** Variables count with their values. */
    FreshNames(List<Node> text) {
        used = text.stream()
                .flatMap(node -> node.find(Kind.NAME))
                .map(Node::token)
                .collect(Collectors.toSet());
    }

    String like(String wanted) {
        String name = wanted;
        while (used.contains(name)) {
            name += "_";
        }
        return name;
    }
}
