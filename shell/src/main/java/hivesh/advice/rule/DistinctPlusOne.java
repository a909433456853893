package hivesh.advice.rule;

import hivesh.advice.Finding;
import hivesh.advice.Fix;
import hivesh.advice.Rule;
import hivesh.advice.Severity;
import hivesh.advice.Subject;
import hivesh.sql.Span;
import hivesh.sql.syntax.Call;
import hivesh.sql.syntax.ColumnRef;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Node;
import hivesh.sql.syntax.Select;
import hivesh.sql.syntax.Tree;
import hivesh.template.Edit;
import hivesh.template.SqlText;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code count(distinct c) + 1} as a way to count NULL. */
public final class DistinctPlusOne extends Rule {
    public DistinctPlusOne() {
        super("distinct-plus-one", Group.CORRECTNESS, Severity.WARNING);
    }

    /** Inside a larger expression the 1 guards a division; after a join it makes a rank. */
    @Override
    protected Stream<Finding> checkTree(Tree tree, Subject subject) {
        return tree.all(Kind.PLUS).stream()
                .filter(sum -> sum.isChildOf(Kind.ITEM) && sum.children().size() == 2)
                .filter(sum -> !sum.parent().orElseThrow().lastChild().token().matches(".*(rank|next|position).*"))
                .flatMap(sum ->
                        Stream.of(check(sum, sum.child(0), sum.child(1)), check(sum, sum.child(1), sum.child(0))))
                .flatMap(Optional::stream);
    }

    private Optional<Finding> check(Node sum, Node count, Node one) {
        Optional<Call> call = Call.of(count, "count")
                .filter(found -> found.isDistinct()
                        && found.isAggregate()
                        && found.arguments().size() == 1);
        Optional<Select> select = Select.around(sum);
        if (call.isEmpty() || select.isEmpty() || !one.text().equals("1") || ranks(select.get(), sum)) {
            return Optional.empty();
        }
        Node counted = call.get().arguments().getFirst();
        String hasNull = "coalesce(max(if(" + SqlText.operand(counted) + " is null, 1, 0)), 0)";
        Finding finding = finding(
                sum.span(),
                "adding 1 for NULL counts one too many when " + counted.text() + " has no NULL",
                "add " + hasNull + " instead, over rows from which the NULLs are not filtered");
        List<Node> filters = select.get().filters().stream()
                .filter(filter -> filter.walk().anyMatch(node -> node.shape().equals(counted.shape())))
                .toList();
        Edit replace = Edit.replace(one.span(), hasNull);
        if (filters.isEmpty()) {
            return Optional.of(finding.withFix(Fix.Safety.UNSAFE, replace));
        }
        // Only where nothing else in the select list would see the rows that come back.
        boolean removable = filters.size() == 1
                && Call.of(filters.getFirst(), "isnotnull").isPresent()
                && select.get().items().size() == 1
                && !select.get().has(Kind.GROUP_BY);
        return Optional.of(
                removable ? finding.withFix(Fix.Safety.UNSAFE, replace, remove(filters.getFirst())) : finding);
    }

    private static boolean ranks(Select select, Node sum) {
        boolean correlated = sum.ancestors().anyMatch(outer -> outer.is(Kind.SUBQUERY_EXPRESSION));
        return (correlated || select.relations().size() > 1)
                && select.query()
                        .find(Kind.ORDERING)
                        .anyMatch(comparison -> comparison.children().stream()
                                .allMatch(side -> ColumnRef.of(side).isPresent()));
    }

    private static Edit remove(Node filter) {
        Node parent = filter.parent().orElseThrow();
        if (parent.is(Kind.WHERE)) {
            return Edit.replace(parent.span(), "");
        }
        int index = filter.index();
        Span span = filter.span();
        return Edit.replace(
                index == 0
                        ? new Span(
                                span.source(),
                                span.start(),
                                parent.child(1).span().start())
                        : new Span(span.source(), parent.child(index - 1).span().end(), span.end()),
                "");
    }
}
