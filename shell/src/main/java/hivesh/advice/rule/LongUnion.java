package hivesh.advice.rule;

import hivesh.advice.Finding;
import hivesh.advice.Fix;
import hivesh.advice.Rule;
import hivesh.advice.Severity;
import hivesh.advice.Subject;
import hivesh.sql.Span;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Node;
import hivesh.sql.syntax.Select;
import hivesh.sql.syntax.Target;
import hivesh.sql.syntax.Tree;
import hivesh.template.Edit;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** An INSERT of many UNION ALL branches, which could be several small statements. */
public final class LongUnion extends Rule {
    private static final int BRANCHES = 5;

    public LongUnion() {
        super("long-union", Group.STYLE, Severity.HINT);
    }

    @Override
    protected Stream<Finding> checkTree(Tree tree, Subject subject) {
        if (tree.targets().size() != 1 || tree.tablesRead().isEmpty() || tree.has(Kind.WITH)) {
            return Stream.empty();
        }
        Select insert = tree.outermost().getFirst();
        Target target = tree.targets().getFirst();
        String database = subject.context().database();
        boolean splittable = target.table().isPresent()
                && target.dynamicColumns().isEmpty()
                && insert.clauses().isEmpty()
                && insert.relations().size() == 1
                && !insert.aggregates()
                && insert.items().stream()
                        .allMatch(item ->
                                item.child(0).is(Kind.STAR) || item.child(0).is(Kind.SET_COLUMNS))
                && tree.tablesRead().stream()
                        .noneMatch(read -> read.table()
                                .orElseThrow()
                                .in(database)
                                .equals(target.table().orElseThrow().in(database)));
        return insert.from().stream()
                .flatMap(from -> from.walk(node ->
                        !node.is(Kind.QUERY) || Select.allOf(node).getFirst().isSetOperation()))
                .filter(node ->
                        splittable && node.is(Kind.UNION_ALL) && node.children().size() >= BRANCHES)
                .limit(1)
                .map(union -> finding(
                                target.node().span(),
                                "one statement has " + union.children().size()
                                        + " UNION ALL branches, which fail and are rerun together",
                                "write the first branch and append the others, if readers may see the table half written")
                        .withFix(
                                Fix.Safety.DISPLAY_ONLY,
                                Edit.replace(tree.statement().span(), appends(target, union))));
    }

    private static String appends(Target target, Node union) {
        String head = target.node().text();
        StringJoiner statements = new StringJoiner(";\n");
        for (Node branch : union.children()) {
            Select select = Select.allOf(branch).getFirst();
            Span list = select.list().span();
            int end = Stream.concat(select.clauses().stream(), select.from().stream())
                    .mapToInt(part -> part.span().end())
                    .reduce(list.end(), Math::max);
            statements.add(head + "\n" + new Span(list.source(), list.start(), end).text());
            head = head.replaceFirst("(?i)overwrite", "into");
        }
        return statements.toString();
    }
}
