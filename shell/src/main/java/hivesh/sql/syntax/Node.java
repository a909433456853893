package hivesh.sql.syntax;

import hivesh.sql.Quoting;
import hivesh.sql.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A node of the syntax tree. A chain of ANDs, ORs or UNION ALLs is one node. */
public final class Node {
    /** Above this many children, as in a long multi-insert, they are indexed. */
    private static final int FEW = 8;

    private final Kind kind;
    private final String token;
    private final List<Node> children;
    private final Span span;
    private @Nullable Node parent;
    private int index;
    private @Nullable Map<Kind, Node> firstChildren;
    private @Nullable Map<String, Node> childrenByName;

    Node(Kind kind, String token, List<Node> children, Span span) {
        this.kind = kind;
        this.token = token;
        this.children = List.copyOf(children);
        this.span = span;
        int next = 0;
        for (Node child : children) {
            child.parent = this;
            child.index = next++;
        }
    }

    public Kind kind() {
        return kind;
    }

    public boolean is(Kind wanted) {
        return kind == wanted;
    }

    /** The node's own token as the server sees it, so with known variables expanded. Names are in lower case. */
    public String token() {
        return token;
    }

    /** Where it was written, enclosing parentheses included. Empty for a node that the parser made up. */
    public Span span() {
        return span;
    }

    /** The text as written. */
    public String text() {
        return span.text();
    }

    public List<Node> children() {
        return children;
    }

    public Node child(int index) {
        return children.get(index);
    }

    public Node lastChild() {
        return children.getLast();
    }

    public Optional<Node> child(Kind wanted) {
        if (children.size() <= FEW) {
            return children.stream().filter(child -> child.is(wanted)).findFirst();
        }
        if (firstChildren == null) {
            firstChildren = firstChildrenBy(Node::kind);
        }
        return Optional.ofNullable(firstChildren.get(wanted));
    }

    /** The child that bears this name, as the definitions of a WITH do. */
    Optional<Node> childNamed(String name) {
        if (childrenByName == null) {
            childrenByName = firstChildrenBy(
                    child -> child.child(Kind.NAME).map(Node::token).orElse(""));
        }
        return Optional.ofNullable(childrenByName.get(name));
    }

    /** Its place among its parent's children. */
    public int index() {
        return index;
    }

    public Optional<Node> previous() {
        return sibling(index - 1);
    }

    /** Whether the text of a neighbour overlaps its own, as when one variable holds some of both. */
    public boolean sharesText() {
        return Stream.concat(previous().stream(), sibling(index + 1).stream())
                .anyMatch(other -> other.span.start() < span.end() && span.start() < other.span.end());
    }

    public Optional<Node> parent() {
        return Optional.ofNullable(parent);
    }

    public boolean isChildOf(Kind wanted) {
        return parent != null && parent.is(wanted);
    }

    /** The nodes around this one, from the nearest outwards. */
    public Stream<Node> ancestors() {
        return Stream.iterate(parent, Objects::nonNull, node -> node.parent);
    }

    /** This node and all below it, parents first. */
    public Stream<Node> walk() {
        return walk(node -> true);
    }

    /** As {@link #walk()}, but it goes below only the nodes that {@code enter} accepts. */
    public Stream<Node> walk(Predicate<Node> enter) {
        List<Node> found = new ArrayList<>();
        Deque<Node> pending = new ArrayDeque<>(List.of(this));
        while (!pending.isEmpty()) {
            Node node = pending.pop();
            found.add(node);
            if (enter.test(node)) {
                node.children.reversed().forEach(pending::push);
            }
        }
        return found.stream();
    }

    public Stream<Node> find(Kind wanted) {
        return walk().filter(node -> node.is(wanted));
    }

    public boolean contains(Kind wanted) {
        return find(wanted).findAny().isPresent();
    }

    /** The operands if this is a chain of that kind, and otherwise this node alone. */
    public List<Node> operands(Kind chain) {
        return kind == chain ? children : List.of(this);
    }

    /** The value of a string literal. */
    public Optional<String> string() {
        return kind == Kind.STRING ? Optional.of(Quoting.unquoteLiteral(token)) : Optional.empty();
    }

    public boolean isLiteral() {
        return kind == Kind.STRING || kind == Kind.NUMBER;
    }

    /** Whether any of it comes from a {@code ${variable}}, bound or not. */
    public boolean hasVariable() {
        return span.source().text().indexOf("${", span.start(), span.end()) >= 0;
    }

    /** Equal for expressions that differ only in layout, comments and letter case. */
    public String shape() {
        StringBuilder shape = new StringBuilder();
        appendShape(shape);
        return shape.toString();
    }

    private void appendShape(StringBuilder shape) {
        // Every unbound variable in the place of a number has the same stand-in, and a DATE has a string's token.
        boolean asWritten = kind == Kind.NUMBER ? hasVariable() : kind == Kind.OTHER && token.matches("(?s)['\"].*");
        shape.append(kind == Kind.STRING ? token : asWritten ? text() : token.toLowerCase(Locale.ROOT));
        for (Node child : children) {
            child.appendShape(shape.append(child.index == 0 ? '(' : ' '));
        }
        shape.append(children.isEmpty() ? "" : ")");
    }

    private Optional<Node> sibling(int at) {
        return parent().filter(owner -> at >= 0 && at < owner.children.size()).map(owner -> owner.child(at));
    }

    private <K> Map<K, Node> firstChildrenBy(Function<Node, K> key) {
        return Map.copyOf(children.stream().collect(Collectors.toMap(key, child -> child, (first, _) -> first)));
    }

    @Override
    public String toString() {
        return shape();
    }
}
