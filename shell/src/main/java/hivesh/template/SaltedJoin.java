package hivesh.template;

import hivesh.sql.Quoting;
import hivesh.sql.syntax.Call;
import hivesh.sql.syntax.ColumnRef;
import hivesh.sql.syntax.Join;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Node;
import hivesh.sql.syntax.Relation;
import hivesh.sql.syntax.Script;
import hivesh.sql.syntax.Select;
import hivesh.sql.syntax.Tree;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Spreads a left join's NULL-like or hot keys over reducers. Each left row with such a key gets one of N salts, and
 * each right row with it gets all N, so every pair still meets exactly once.
 */
public final class SaltedJoin extends Template {
    private static final int DEFAULT_SALTS = 16;
    private static final int MAX_SALTS = 1000;
    /** A whole number, or a word that no other type can read. */
    private static final Pattern SPELT_ONE_WAY =
            Pattern.compile("(?is)-?\\d+|(?!true|false|nan|infinity)[\\p{L}_\\\\].*");

    @Override
    public String name() {
        return "salted-join";
    }

    @Override
    public String usage() {
        return "[salt=COLUMN] [salts=N] [hot=VALUE]...";
    }

    @Override
    public String why() {
        return "Rows with a NULL-like or hot key go to many reducers instead of one, and the result is the same";
    }

    @Override
    Rewrite propose(Request request) throws Declined {
        request.allowOnly("salt", "salts", "hot");
        Script script = request.script();
        List<Map.Entry<Tree, Join>> joins = script.trees().stream()
                .flatMap(tree -> tree.joins().stream()
                        .filter(join -> join.condition().isPresent())
                        .map(join -> Map.entry(tree, join)))
                .toList();
        Map.Entry<Tree, Join> chosen = request.nearest(
                joins, join -> join.getValue().node().child(1).span(), "found no join with an ON condition");
        return rewrite(chosen.getValue(), request, new ScriptFacts(script, request.facts()).at(chosen.getKey()));
    }

    public static Rewrite rewrite(Join join, Facts facts) throws Declined {
        return rewrite(join, new Request("", Request.NO_CURSOR, List.of(), facts), facts);
    }

    private static Rewrite rewrite(Join join, Request request, Facts facts) throws Declined {
        Node right = join.node().child(1);
        Select select = Select.around(right).orElseThrow(() -> new Declined("the join is in no SELECT"));
        Declined.when(
                !join.node().is(Kind.LEFT_JOIN) && !join.node().is(Kind.INNER_JOIN),
                "only a left or inner join keeps its rows when the right side is copied");
        Declined.when(
                !right.is(Kind.TABLE) && !right.is(Kind.SUBQUERY), "the right side must be a table or a subquery");
        Declined.when(
                select.query().children().stream()
                        .flatMap(body -> body.walk(node -> !node.is(Kind.QUERY) && !node.is(Kind.FROM)))
                        .anyMatch(node -> mayBeStar(node, new Relation(right).alias())),
                "* would take in the salt column; list the columns");
        Unknowns.requireVisible(join.node());
        Declined.when(
                select.from()
                        .orElseThrow()
                        .walk()
                        .flatMap(node -> Call.of(node).stream())
                        .anyMatch(Call::isNondeterministic),
                "a function such as rand() could give a row another salt on a retry");
        String alias = new Relation(right).alias();
        List<ColumnRef> keys = keys(join, alias);
        ColumnRef leftKey = keys.getFirst();
        ColumnRef rightKey = keys.get(1);
        List<String> hot = request.options("hot");
        requireOneSpelling(leftKey, rightKey, hot, facts);
        int salts = request.number("salts").orElse(DEFAULT_SALTS);
        Declined.when(salts > MAX_SALTS, "salts must be " + MAX_SALTS + " or fewer");
        String spread = request.option("salt").isPresent()
                ? SqlText.expression(request.option("salt").orElseThrow())
                : otherColumn(select, leftKey);
        Declined.when(
                spread.toLowerCase(Locale.ROOT).matches("(?s).*\\b(rand|uuid|reflect2?|java_method)\\s*\\(.*"),
                "the salt must be the same on a retry");

        String values = Stream.concat(NullChain.NULL_LIKE.stream(), hot.stream())
                .distinct()
                .map(Quoting::literal)
                .collect(Collectors.joining(", "));
        FreshNames names = new FreshNames(List.of(select.query()));
        String salt = names.like("join_salt");
        String copies = names.like("salts");
        String written = rightKey.node().child(0).text();
        String all = IntStream.range(0, salts).mapToObj(String::valueOf).collect(Collectors.joining(", "));
        String line = Edit.newLine(right.span().source(), right.span().start()) + "    ";
        Node condition = join.condition().orElseThrow();
        String left = leftKey.node().text();
        return new Rewrite(
                List.of(
                        Edit.insert(
                                right.span().start(), "(select " + written + ".*, " + copies + "." + salt + " from "),
                        Edit.insert(
                                right.span().end(),
                                line + "lateral view explode(if(" + isHotOnRight(rightKey, values, hot) + "," + line
                                        + "  array(" + all + "), array(0))) " + copies + " as " + salt + ") "
                                        + written),
                        Edit.insert(
                                condition.span().end(),
                                line + "and " + written + "." + salt + " = if(" + left + " is null or cast(" + left
                                        + " as string) in (" + values + "), pmod(hash(" + spread + "), " + salts
                                        + "), 0)")),
                new SaltedJoin().why());
    }

    /** A number on the left also matches '07' on the right. Copying too many right rows is harmless. */
    private static String isHotOnRight(ColumnRef key, String values, List<String> hot) {
        String text = "cast(" + key.node().text() + " as string)";
        List<String> numbers = hot.stream()
                .filter(value -> value.matches("-?\\d+(\\.\\d+)?"))
                .map(value -> value + "D")
                .toList();
        return text + " in (" + values + ")"
                + (numbers.isEmpty() ? "" : " or cast(" + text + " as double) in (" + String.join(", ", numbers) + ")");
    }

    /** Hive also reads a name in backticks as a pattern for columns. */
    private static boolean mayBeStar(Node node, String alias) {
        if (node.is(Kind.STAR)) {
            return node.children().isEmpty()
                    || node.find(Kind.NAME).anyMatch(name -> name.token().equals(alias));
        }
        return node.is(Kind.ITEM)
                && node.children().size() == 1
                && ColumnRef.of(node.child(0))
                        .filter(column -> column.isVariable() || StringUtils.containsAny(column.name(), '*', '+'))
                        .isPresent();
    }

    /** The left and the right column of the first equality between the sides. */
    private static List<ColumnRef> keys(Join join, String rightAlias) throws Declined {
        for (Node condition : join.conditions()) {
            List<ColumnRef> sides = condition.children().stream()
                    .flatMap(side -> ColumnRef.of(side).stream())
                    .filter(column -> !column.qualifier().isEmpty())
                    .sorted(Comparator.comparing(column -> column.qualifier().equals(rightAlias)))
                    .toList();
            if (condition.is(Kind.EQUAL)
                    && sides.size() == 2
                    && !sides.getFirst().qualifier().equals(rightAlias)
                    && sides.get(1).qualifier().equals(rightAlias)) {
                return sides;
            }
        }
        throw new Declined("ON needs an equality of two qualified columns, as in a.id = b.id");
    }

    /** A left row with a hot key is lost unless the right rows that equal it are seen to be hot too. */
    private static void requireOneSpelling(ColumnRef left, ColumnRef right, List<String> hot, Facts facts)
            throws Declined {
        List<String> types = Stream.of(left, right)
                .flatMap(key -> facts.column(key.node()).stream())
                .map(column -> column.field().type())
                .toList();
        Declined.when(
                Set.copyOf(types).size() > 1, "the keys differ in type, so equal keys might not get the same salts");
        for (String value : hot) {
            Declined.when(
                    types.size() < 2 && !SPELT_ONE_WAY.matcher(value).matches(),
                    "the keys' types are not known, and another type could spell " + value + " in another way");
        }
    }

    private static String otherColumn(Select select, ColumnRef key) throws Declined {
        return ColumnRef.allIn(select.list()).stream()
                .filter(column -> column.qualifier().equals(key.qualifier())
                        && !column.name().equals(key.name()))
                .map(column -> column.node().text())
                .findFirst()
                .orElseThrow(() ->
                        new Declined("name a left column with many values, as in salt=" + key.qualifier() + ".id"));
    }
}
