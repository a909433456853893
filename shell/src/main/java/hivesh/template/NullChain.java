package hivesh.template;

import hivesh.sql.Span;
import hivesh.sql.syntax.Call;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Node;
import hivesh.sql.syntax.Tree;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Conditions joined by AND that test one value against NULL, the empty string and the word null. */
public record NullChain(Node operand, List<Node> members, Set<String> excluded, boolean testsNull) {
    /** The strings that stand for "no value" in loaded data. */
    public static final List<String> NULL_LIKE = List.of("", "null", "NULL");

    /** The chains in a statement, in order. A single such condition is a chain of one. */
    public static List<NullChain> allIn(Tree tree) {
        Map<List<Object>, NullChain> chains = new LinkedHashMap<>();
        tree.root()
                .walk()
                .forEach(node -> link(node).ifPresent(link -> {
                    Node group = node.isChildOf(Kind.AND) ? node.parent().orElseThrow() : node;
                    chains.merge(List.of(group, link.operand.shape()), link, NullChain::plus);
                }));
        return List.copyOf(chains.values());
    }

    public Span span() {
        Span first = members.getFirst().span();
        return new Span(first.source(), first.start(), members.getLast().span().end());
    }

    /** Whether it already rejects exactly the rows that checkNull rejects. */
    public boolean isComplete() {
        boolean filters = members.getFirst()
                .ancestors()
                .filter(outer -> !outer.is(Kind.AND))
                .findFirst()
                .filter(outer -> outer.is(Kind.WHERE))
                .isPresent();
        // Without IS NOT NULL the chain is NULL where checkNull is false, which only WHERE does not tell apart.
        return excluded.containsAll(NULL_LIKE) && (testsNull || filters);
    }

    /** Whether it is written as checkNull writes it. */
    public boolean isCanonical() {
        return excluded.containsAll(NULL_LIKE) && members.size() == (testsNull ? 2 : 1);
    }

    private NullChain plus(NullChain next) {
        Set<String> values = new HashSet<>(excluded);
        values.addAll(next.excluded);
        List<Node> all = Stream.concat(members.stream(), next.members.stream()).toList();
        return new NullChain(operand, all, values, testsNull || next.testsNull);
    }

    private static Optional<NullChain> link(Node node) {
        if (Call.of(node, "isnotnull").isPresent()) {
            return Optional.of(new NullChain(node.child(1), List.of(node), Set.of(), true));
        }
        if (node.is(Kind.NOT_EQUAL)) {
            int literal = node.child(0).is(Kind.STRING) ? 0 : 1;
            return excluding(node, node.child(1 - literal), List.of(node.child(literal)));
        }
        if (node.is(Kind.NOT)) {
            return Call.of(node.child(0), "in")
                    .map(Call::arguments)
                    .flatMap(in -> excluding(node, in.getFirst(), in.subList(1, in.size())));
        }
        return Optional.empty();
    }

    private static Optional<NullChain> excluding(Node member, Node tested, List<Node> literals) {
        Set<String> values = new HashSet<>();
        for (Node literal : literals) {
            if (literal.hasVariable()
                    || literal.string().filter(NULL_LIKE::contains).isEmpty()) {
                return Optional.empty();
            }
            values.add(literal.string().orElseThrow());
        }
        Node operand = Call.of(tested, "tok_string").isPresent() ? tested.child(1) : tested;
        return Optional.of(new NullChain(operand, List.of(member), values, false));
    }
}
