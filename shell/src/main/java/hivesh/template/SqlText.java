package hivesh.template;

import hivesh.sql.Lexer;
import hivesh.sql.Quoting;
import hivesh.sql.Span;
import hivesh.sql.Statement;
import hivesh.sql.Token;
import hivesh.sql.Variables;
import hivesh.sql.syntax.Call;
import hivesh.sql.syntax.ColumnRef;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Node;
import hivesh.sql.syntax.SyntaxException;
import hivesh.sql.syntax.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Small pieces of SQL writing that the templates share. */
public final class SqlText {
    private SqlText() {}

    /** A user's argument as SQL: as it is if it is one expression, and otherwise as a quoted name. */
    static String expression(String argument) {
        try {
            Tree tree = Tree.parse(Statement.of("select " + argument + " from t"), Variables.NONE);
            return tree.all(Kind.ITEM).stream()
                    .map(item -> item.child(0))
                    .filter(value -> value.text().equals(argument) && !value.is(Kind.STAR))
                    .findFirst()
                    .map(SqlText::operand)
                    .orElse(Quoting.name(argument));
        } catch (SyntaxException _) {
            return Quoting.name(argument);
        }
    }

    /** The expression, in parentheses where an operator next to it could take it apart. */
    public static String operand(Node expression) {
        List<Token> tokens = Lexer.significant(expression.text());
        boolean call = Call.of(expression).isPresent()
                && tokens.size() > 2
                && tokens.get(1).is("(")
                && expression.child(0).text().equalsIgnoreCase(tokens.getFirst().text());
        boolean closed =
                call || expression.isLiteral() || ColumnRef.of(expression).isPresent();
        return closed ? expression.text() : "(" + expression.text() + ")";
    }

    /** The condition, in parentheses if it is an OR that has none. */
    static String conjunct(Node condition) {
        boolean bare = condition.is(Kind.OR)
                && condition.span().start() == condition.child(0).span().start();
        return bare ? "(" + condition.text() + ")" : condition.text();
    }

    static String and(List<Node> conditions) {
        return conditions.stream().map(SqlText::conjunct).collect(Collectors.joining(" and "));
    }

    /** Puts one condition in place of the first of several that AND joins, and removes the others. */
    public static List<Edit> replaceConjuncts(List<Node> members, String condition) throws Declined {
        Node first = members.getFirst();
        for (Node member : members) {
            Unknowns.requireVisible(member);
            Declined.when(
                    member.hasVariable() && member.sharesText(),
                    () -> "part of the condition is inside " + member.text());
        }
        List<Edit> edits = new ArrayList<>(List.of(Edit.replace(first.span(), condition)));
        for (Node member : members.subList(1, members.size())) {
            int after = member.previous().orElseThrow().span().end();
            edits.add(Edit.replace(
                    new Span(member.span().source(), after, member.span().end()), ""));
        }
        return edits;
    }

    /** The text of a node with some nodes below it replaced. */
    static String substitute(Node node, List<Node> inner, Function<Node, String> replacement) {
        int base = node.span().start();
        return Edit.apply(
                node.text(),
                inner.stream()
                        .map(part ->
                                new Edit(part.span().start() - base, part.span().end() - base, replacement.apply(part)))
                        .toList());
    }

    /** The aggregate calls in an expression. Declines where a column stands outside all of them. */
    static List<Call> aggregatesOf(Node expression, Set<String> allowed) throws Declined {
        List<Node> outer = expression
                .walk(node -> Call.of(node).filter(Call::isAggregate).isEmpty())
                .toList();
        Declined.when(
                outer.stream().anyMatch(node -> node.is(Kind.COLUMN) || node.is(Kind.STAR) || node.is(Kind.WINDOW)),
                () -> expression.text() + " is neither a constant nor an aggregate that can be merged");
        List<Call> calls = outer.stream()
                .flatMap(node -> Call.of(node).filter(Call::isAggregate).stream())
                .toList();
        for (Call call : calls) {
            Declined.when(
                    !allowed.contains(call.name()) || call.arguments().size() > 1,
                    call.node().text() + " cannot be computed in parts");
        }
        return calls;
    }
}
