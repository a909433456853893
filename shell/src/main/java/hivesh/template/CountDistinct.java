package hivesh.template;

import hivesh.sql.syntax.Call;
import hivesh.sql.syntax.ColumnRef;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Node;
import hivesh.sql.syntax.Select;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Counts distinct values with a GROUP BY, which many reducers share, rather than on one reducer. */
public final class CountDistinct extends Template {
    private static final Set<String> AGGREGATES = Set.of("count", "min", "max", "sum");

    @Override
    public String name() {
        return "count-distinct";
    }

    @Override
    public String usage() {
        return "";
    }

    @Override
    public String why() {
        return "Many reducers find the distinct values, where one did; NULL is still not counted";
    }

    @Override
    Rewrite propose(Request request) throws Declined {
        request.allowOnly();
        List<Select> candidates = request.script().trees().stream()
                .flatMap(tree -> tree.selects().stream())
                .filter(select -> Call.allIn(select.list()).stream().anyMatch(Call::isDistinct))
                .toList();
        return rewrite(request.nearest(candidates, select -> select.list().span(), "found no count(distinct ...)"));
    }

    public static Rewrite rewrite(Select select) throws Declined {
        requirePlain(select);
        List<Call> calls = new ArrayList<>();
        for (Node item : select.items()) {
            calls.addAll(SqlText.aggregatesOf(item.child(0), AGGREGATES));
        }
        Map<String, Node> counted = new LinkedHashMap<>();
        calls.stream()
                .filter(Call::isDistinct)
                .map(call -> call.arguments().getFirst())
                .forEach(value -> counted.putIfAbsent(value.shape(), value));
        Declined.when(counted.isEmpty(), "found no count(distinct ...)");
        Node from = select.from().orElseThrow();
        FreshNames names = new FreshNames(List.of(select.query()));
        String position = names.like("pos");
        boolean several = counted.size() > 1;
        Declined.when(
                several && from.kind().isJoin(), "a lateral view cannot follow a join; put the join in a subquery");
        Declined.when(
                several
                        && select.query()
                                .walk()
                                .flatMap(node -> Call.of(node).stream())
                                .anyMatch(Call::isNondeterministic),
                "a function such as rand() would be evaluated for each copy of a row");

        // Each input row becomes one row for each counted expression, so no two types need share a column.
        Map<String, String> keyNames = new HashMap<>();
        List<String> keys = new ArrayList<>();
        List<String> inner = new ArrayList<>();
        for (Node value : counted.values()) {
            keys.add(several ? only(position, keys.size(), value.text()) : value.text());
            keyNames.put(value.shape(), "k" + inner.size());
            inner.add(keys.getLast() + " as k" + inner.size());
        }
        List<Edit> edits = new ArrayList<>();
        for (Call call : calls) {
            String outer;
            if (call.isDistinct()) {
                outer = call.name() + "("
                        + keyNames.get(call.arguments().getFirst().shape()) + ")";
            } else {
                String argument = call.arguments().isEmpty()
                        ? "1"
                        : call.arguments().getFirst().text();
                String part = "p" + inner.size();
                inner.add(call.name() + "(" + (several ? only(position, 0, argument) : argument) + ") as " + part);
                outer = call.name().equals("count") ? "coalesce(sum(" + part + "), 0)" : call.name() + "(" + part + ")";
            }
            edits.add(Edit.replace(call.node().span(), outer));
        }
        String line = Edit.newLine(from.span().source(), from.span().start()) + "      ";
        edits.add(Edit.insert(from.span().start(), "(select " + String.join(", ", inner) + line + "from "));
        if (several) {
            String indexes =
                    IntStream.range(0, keys.size()).mapToObj(String::valueOf).collect(Collectors.joining(", "));
            edits.add(Edit.insert(
                    from.span().end(),
                    " lateral view explode(array(" + indexes + ")) " + names.like("copies") + " as " + position));
        }
        int end = select.clause(Kind.WHERE).orElse(from).span().end();
        edits.add(Edit.insert(end, line + "group by " + String.join(", ", keys) + ") grouped"));
        return new Rewrite(edits, new CountDistinct().why());
    }

    private static String only(String position, int index, String value) {
        return "case when " + position + " = " + index + " then " + value + " end";
    }

    private static void requirePlain(Select select) throws Declined {
        Declined.when(select.has(Kind.GROUP_BY), "GROUP BY already spreads the work over reducers");
        Declined.when(
                select.from()
                        .filter(from ->
                                from.span().start() > select.list().span().start())
                        .isEmpty(),
                "it needs the form SELECT ... FROM ...");
        Unknowns.requireVisible(select.query());
        Declined.when(select.list().contains(Kind.QUERY), "the select list holds a subquery");
        Declined.when(
                select.node().ancestors().anyMatch(outer -> outer.is(Kind.SUBQUERY_EXPRESSION)),
                "one more level could cut this subquery off from the query around it");
        for (Node clause : select.clauses()) {
            Declined.when(!clause.is(Kind.WHERE) && !clause.is(Kind.LIMIT), "cannot keep " + clause.text());
        }
        for (Call call : Call.allIn(select.list())) {
            Declined.when(call.isNondeterministic(), () -> call.node().text() + " would be evaluated twice");
            Declined.when(
                    call.isDistinct()
                            && call.arguments().stream()
                                    .anyMatch(value -> ColumnRef.allIn(value).isEmpty()),
                    () -> call.node().text() + " counts a constant");
        }
    }
}
