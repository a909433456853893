package hivesh.template;

import hivesh.sql.Variables;
import hivesh.sql.syntax.Call;
import hivesh.sql.syntax.ColumnRef;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Node;
import hivesh.sql.syntax.TableName;
import org.apache.commons.lang3.StringUtils;

/** What variables hide from a rewrite. One that stands for a value or for part of a name is no obstacle. */
final class Unknowns {
    private Unknowns() {}

    /** Declines where a variable holds, or may hold, a piece of SQL, since edits cannot reach inside it. */
    static void requireVisible(Node node) throws Declined {
        for (Node part :
                node.walk(Node::hasVariable).filter(Unknowns::isVariable).toList()) {
            Declined.when(
                    (part.children().size() > 1 && !part.is(Kind.TABLE_NAME) && !part.is(Kind.DOT))
                            || (part.sharesText() && !isInList(part)),
                    () -> "part of the statement is inside " + part.text());
            Declined.when(mayBeSql(part), () -> part.text() + " could hold any SQL; give it a value first");
        }
    }

    static boolean isVariable(Node node) {
        return node.span().source().text().startsWith("${", node.span().start())
                && Variables.REFERENCE.matcher(node.text()).matches();
    }

    static boolean isUnbound(Node node) {
        return ColumnRef.of(node).filter(ColumnRef::isVariable).isPresent();
    }

    /** Whether the names could mean one table, whatever their variables hold and wherever the script is run. */
    static boolean mayBeSame(TableName a, TableName b) {
        return mayBeSame(a.table(), b.table())
                && (a.database().isEmpty() || b.database().isEmpty() || mayBeSame(a.database(), b.database()));
    }

    static boolean mayBeSame(String a, String b) {
        if (!a.contains("${") && !b.contains("${")) {
            return a.equals(b);
        }
        return (head(a).startsWith(head(b)) || head(b).startsWith(head(a)))
                && (tail(a).endsWith(tail(b)) || tail(b).endsWith(tail(a)));
    }

    /** The parts of a dotted name, and the values of an IN, are never taken apart. */
    private static boolean isInList(Node part) {
        return part.parent()
                .filter(list -> list.is(Kind.TABLE_NAME)
                        || list.is(Kind.DOT)
                        || (Call.of(list, "in").isPresent() && part.index() > 1))
                .isPresent();
    }

    /** In {@code from t ${filter}} the parser sees an alias, and in {@code a and ${more}} a column. */
    private static boolean mayBeSql(Node variable) {
        Node parent = variable.parent().orElse(variable);
        if (variable.is(Kind.NAME)) {
            return parent.is(Kind.TABLE) && variable.token().contains("${");
        }
        return isUnbound(variable)
                && switch (parent.kind()) {
                    case AND, OR, NOT, WHERE, HAVING -> true;
                    default ->
                        parent.kind().isJoin()
                                || Call.of(parent).filter(Call::isAggregate).isPresent();
                };
    }

    private static String head(String name) {
        return StringUtils.substringBefore(name, "${");
    }

    private static String tail(String name) {
        return name.substring(name.lastIndexOf('}') + 1);
    }
}
