package hivesh.sql.syntax;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** A function call. Hive also parses IN, BETWEEN, CASE, CAST and IS NULL as calls. */
public record Call(Node node) {
    private static final Pattern AGGREGATE = Pattern.compile("count|sum|min|max|avg|collect_(set|list)|corr|variance"
            + "|var_(pop|samp)|std|stddev(_pop|_samp)?|covar_(pop|samp)|percentile(_approx|_cont|_disc)?|regr_\\w+"
            + "|histogram_numeric|(context_)?ngrams|approx_distinct");
    private static final Set<String> NONDETERMINISTIC =
            Set.of("rand", "uuid", "reflect", "reflect2", "java_method", "surrogate_key");

    public static Optional<Call> of(Node node) {
        boolean call = node.is(Kind.CALL) || node.is(Kind.CALL_DISTINCT) || node.is(Kind.CALL_STAR);
        return call ? Optional.of(new Call(node)) : Optional.empty();
    }

    public static Optional<Call> of(Node node, String name) {
        return of(node).filter(call -> call.name().equals(name));
    }

    /** The calls in an expression, leaving out those of its subqueries. */
    public static List<Call> allIn(Node expression) {
        return expression
                .walk(node -> !node.is(Kind.QUERY))
                .flatMap(node -> of(node).stream())
                .toList();
    }

    /** In lower case; {@code isnull}, {@code isnotnull}, {@code in} and {@code between} for those operators. */
    public String name() {
        return node.child(0).token().toLowerCase(Locale.ROOT);
    }

    public List<Node> arguments() {
        return node.children().stream()
                .skip(1)
                .filter(child -> !child.is(Kind.WINDOW))
                .toList();
    }

    public boolean isDistinct() {
        return node.is(Kind.CALL_DISTINCT);
    }

    /** Whether it is a built-in aggregate with no OVER. */
    public boolean isAggregate() {
        return node.child(Kind.WINDOW).isEmpty() && AGGREGATE.matcher(name()).matches();
    }

    /** Whether two evaluations on one row can differ. */
    public boolean isNondeterministic() {
        return NONDETERMINISTIC.contains(name());
    }
}
