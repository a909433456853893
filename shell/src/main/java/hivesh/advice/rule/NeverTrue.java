package hivesh.advice.rule;

import hivesh.advice.Finding;
import hivesh.advice.Fix;
import hivesh.advice.Rule;
import hivesh.advice.Severity;
import hivesh.advice.Subject;
import hivesh.sql.Span;
import hivesh.sql.syntax.Call;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Node;
import hivesh.sql.syntax.Tree;
import hivesh.template.Edit;
import hivesh.template.SqlText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Conditions that no row can meet. */
public final class NeverTrue extends Rule {
    /** {@code operand = value}, or {@code operand is null} where there is no value. */
    private record Test(Node whole, Node operand, Optional<Node> value) {}

    public NeverTrue() {
        super("never-true", Group.CORRECTNESS, Severity.WARNING);
    }

    @Override
    protected Stream<Finding> checkTree(Tree tree, Subject subject) {
        return Stream.concat(
                Stream.concat(tree.all(Kind.EQUAL).stream(), tree.all(Kind.NOT_EQUAL).stream())
                        .flatMap(this::comparedWithNull),
                tree.all(Kind.AND).stream().flatMap(this::contradictions));
    }

    private Stream<Finding> comparedWithNull(Node comparison) {
        int side = comparison.child(0).is(Kind.NULL) ? 0 : 1;
        if (!comparison.child(side).is(Kind.NULL)
                || comparison.isChildOf(Kind.ASSIGNMENTS)
                || comparison.child(side).hasVariable()
                || comparison.ancestors().anyMatch(outer -> outer.is(Kind.PARTITION_SPEC))) {
            return Stream.empty();
        }
        String test = comparison.is(Kind.EQUAL) ? "is null" : "is not null";
        String fixed = SqlText.operand(comparison.child(1 - side)) + " " + test;
        return Stream.of(finding(
                        comparison.span(), "a comparison with NULL is never true, so no row passes it", "write " + test)
                .withFix(
                        Fix.Safety.UNSAFE,
                        Edit.replace(
                                comparison.span(), comparison.text().startsWith("(") ? "(" + fixed + ")" : fixed)));
    }

    private Stream<Finding> contradictions(Node and) {
        Map<String, List<Test>> byOperand = and.children().stream()
                .flatMap(part -> test(part).stream())
                .collect(Collectors.groupingBy(test -> test.operand.shape(), LinkedHashMap::new, Collectors.toList()));
        return byOperand.values().stream()
                .filter(tests -> tests.stream().anyMatch(test -> exclude(tests.getFirst(), test)))
                .map(this::report);
    }

    private Finding report(List<Test> tests) {
        List<Node> members = tests.stream().map(Test::whole).toList();
        Span first = members.getFirst().span();
        Span all =
                new Span(first.source(), first.start(), members.getLast().span().end());
        String either = members.stream().map(Node::text).collect(Collectors.joining(" or ", "(", ")"));
        return finding(
                        all,
                        tests.getFirst().operand.text() + " cannot have these values at once, so no row passes",
                        "join the tests with OR")
                .withFix(Fix.Safety.UNSAFE, () -> SqlText.replaceConjuncts(members, either));
    }

    private static Optional<Test> test(Node part) {
        if (Call.allIn(part).stream().anyMatch(Call::isNondeterministic) || part.hasVariable()) {
            return Optional.empty();
        }
        if (Call.of(part, "isnull").isPresent()) {
            return Optional.of(new Test(part, part.child(1), Optional.empty()));
        }
        if (!part.is(Kind.EQUAL) || part.child(0).isLiteral() == part.child(1).isLiteral()) {
            return Optional.empty();
        }
        int literal = part.child(0).isLiteral() ? 0 : 1;
        return Optional.of(new Test(part, part.child(1 - literal), Optional.of(part.child(literal))));
    }

    /** Two spellings can be one value once they are converted: '1' and '01', or a date with and without its midnight. */
    private static boolean exclude(Test a, Test b) {
        if (a.value.isEmpty() || b.value.isEmpty()) {
            return a.value.isPresent() != b.value.isPresent();
        }
        return !normal(a.value.get()).equals(normal(b.value.get()));
    }

    private static Object normal(Node literal) {
        String text = literal.string()
                .orElseGet(() -> literal.token().replaceFirst("(?i)(bd|[lsyd])$", ""))
                .strip();
        return text.matches("[-+]?\\d+(\\.\\d*)?([eE][-+]?\\d+)?")
                ? Double.valueOf(text)
                : text.replaceFirst(" 00:00:00(\\.0*)?$", "");
    }
}
