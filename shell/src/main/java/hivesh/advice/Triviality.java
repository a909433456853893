package hivesh.advice;

import hivesh.sql.syntax.ColumnRef;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Select;
import hivesh.sql.syntax.Tree;
import hivesh.template.Facts;
import org.apache.commons.lang3.math.NumberUtils;

/** Tells from the text which statements are not worth an EXPLAIN. */
public final class Triviality {
    private static final long SMALL_LIMIT = 100_000;

    private Triviality() {}

    /** Whether it reads no table, or only fetches a few rows from the partitions that it names. */
    static boolean isTrivial(Tree tree, Facts facts) {
        if (tree.outermost().isEmpty() || tree.tablesRead().isEmpty()) {
            return true;
        }
        if (!mayBeFetch(tree) || !hasSmallLimit(tree)) {
            return false;
        }
        return tree.outermost().getFirst().filters().stream()
                .flatMap(filter -> ColumnRef.allIn(filter).stream())
                .allMatch(column -> facts.column(column.node())
                        .filter(Facts.StoredColumn::isPartitionColumn)
                        .isPresent());
    }

    /** Whether it is a SELECT so plain that the server may answer it with no job. */
    static boolean mayBeFetch(Tree tree) {
        if (!tree.root().is(Kind.QUERY) || tree.selects().size() != 1) {
            return false;
        }
        Select select = tree.selects().getFirst();
        return select.target().isEmpty()
                && select.relations().size() == 1
                && !select.aggregates()
                && !tree.has(Kind.WINDOW)
                && select.clauses().stream().allMatch(clause -> clause.is(Kind.WHERE) || clause.is(Kind.LIMIT));
    }

    public static boolean hasSmallLimit(Tree tree) {
        return tree.outermost().stream()
                .flatMap(select -> select.clause(Kind.LIMIT).stream())
                .anyMatch(limit -> NumberUtils.toLong(limit.lastChild().token(), Long.MAX_VALUE) <= SMALL_LIMIT);
    }
}
