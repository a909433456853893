package hivesh.advice.rule;

import hivesh.advice.Finding;
import hivesh.advice.Rule;
import hivesh.advice.Severity;
import hivesh.advice.Subject;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Node;
import hivesh.sql.syntax.Tree;
import java.util.stream.Stream;

/** Subqueries in FROM, three or more deep. */
public final class DeepNesting extends Rule {
    private static final int DEPTH = 3;

    public DeepNesting() {
        super("deep-nesting", Group.STYLE, Severity.HINT);
    }

    @Override
    protected Stream<Finding> checkTree(Tree tree, Subject subject) {
        return tree.all(Kind.SUBQUERY).stream()
                .filter(node -> isWritten(node)
                        && node.ancestors().filter(DeepNesting::isWritten).count() == DEPTH - 1)
                .limit(1)
                .map(node -> finding(
                        node.span(),
                        "subqueries are nested " + DEPTH + " or more deep, so the query reads from the inside out",
                        "name the steps with WITH, or keep one that is used twice in a temporary table"));
    }

    /** The parser also makes subqueries of WITH definitions and around set operations, with no alias written after them. */
    private static boolean isWritten(Node node) {
        return node.is(Kind.SUBQUERY)
                && !node.isChildOf(Kind.WITH)
                && node.child(Kind.NAME)
                        .filter(alias -> !alias.text().isEmpty()
                                && alias.span().start() >= node.child(0).span().end())
                        .isPresent();
    }
}
