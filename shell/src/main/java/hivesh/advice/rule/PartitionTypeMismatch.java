package hivesh.advice.rule;

import hivesh.advice.Context;
import hivesh.advice.Finding;
import hivesh.advice.Fix;
import hivesh.advice.Rule;
import hivesh.advice.Severity;
import hivesh.advice.Subject;
import hivesh.sql.syntax.Call;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Node;
import hivesh.sql.syntax.Tree;
import hivesh.template.Edit;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A string partition column compared with a number, which compares them as doubles. */
public final class PartitionTypeMismatch extends Rule {
    private static final Pattern BARE_DATE = Pattern.compile("\\d{4}-\\d\\d(-\\d\\d)?");

    public PartitionTypeMismatch() {
        super("partition-type-mismatch", Group.CORRECTNESS, Severity.WARNING);
    }

    @Override
    protected Stream<Finding> checkTree(Tree tree, Subject subject) {
        Stream<List<Node>> comparisons = Stream.concat(tree.all(Kind.EQUAL).stream(), tree.all(Kind.NOT_EQUAL).stream())
                .flatMap(node -> Stream.of(node.children(), List.of(node.child(1), node.child(0))));
        Stream<List<Node>> lists =
                tree.calls().stream().filter(call -> call.name().equals("in")).map(Call::arguments);
        return Stream.concat(comparisons, lists)
                .flatMap(sides -> check(sides.getFirst(), sides.subList(1, sides.size()), subject.context()).stream());
    }

    private Optional<Finding> check(Node column, List<Node> values, Context context) {
        Function<Node, String> spelled = value -> context.variables().expand(value.text());
        List<Node> numbers = values.stream()
                .filter(value -> spelled.apply(value).matches("\\d+")
                        || BARE_DATE.matcher(spelled.apply(value)).matches())
                .toList();
        if (numbers.isEmpty()) {
            return Optional.empty();
        }
        String first = spelled.apply(numbers.getFirst());
        String other = first.matches("0+[1-9]\\d*") ? first.replaceFirst("^0+", "") : "0" + first;
        String effect = first.contains("-")
                ? first + " is a subtraction, and matches no date"
                : "as a number, " + first + " also matches a partition " + other;
        return context.column(column)
                .filter(stored -> stored.isPartitionColumn() && stored.field().isText())
                .map(stored -> finding(
                                numbers.getFirst().span(),
                                "the partition column " + stored.field().name() + " is a string; " + effect,
                                "write '" + numbers.getFirst().text() + "'")
                        .withFix(
                                Fix.Safety.UNSAFE,
                                () -> numbers.stream()
                                        .map(number -> Edit.replace(number.span(), "'" + number.text() + "'"))
                                        .toList()));
    }
}
