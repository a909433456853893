package hivesh.sql.syntax;

import hivesh.sql.Quoting;
import hivesh.sql.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A node of the syntax tree. A chain of ANDs, ORs or UNION ALLs is one node. */
public final class Node {
    private final Kind kind;
    private final String token;
    private final List<Node> children;
    private final Span span;
    private @Nullable Node parent;

    Node(Kind kind, String token, List<Node> children, Span span) {
        this.kind = kind;
        this.token = token;
        this.children = List.copyOf(children);
        this.span = span;
        for (Node child : children) {
            child.parent = this;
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
        return children.get(children.size() - 1);
    }

    public Optional<Node> child(Kind wanted) {
        return children.stream().filter(child -> child.is(wanted)).findFirst();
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
        collect(enter, found);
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
        return text().contains("${");
    }

    /** Equal for expressions that differ only in layout, comments and letter case. */
    public String shape() {
        String own = kind == Kind.STRING ? token : token.toLowerCase(Locale.ROOT);
        if (children.isEmpty()) {
            // Every unbound variable in the place of a number has the same stand-in.
            return kind == Kind.NUMBER && hasVariable() ? text() : own;
        }
        return children.stream().map(Node::shape).collect(Collectors.joining(" ", own + "(", ")"));
    }

    private void collect(Predicate<Node> enter, List<Node> found) {
        found.add(this);
        if (enter.test(this)) {
            for (Node child : children) {
                child.collect(enter, found);
            }
        }
    }

    @Override
    public String toString() {
        return shape();
    }
}
