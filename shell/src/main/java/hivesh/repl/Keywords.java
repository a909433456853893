package hivesh.repl;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** The words that are coloured, and offered by completion. */
final class Keywords {
    static final List<String> FIRST = words("""
            add alter analyze create delete describe dfs drop explain from grant insert load merge msck reset revoke
            select set show source truncate update use with""");
    /** Words that end a table reference, and so are never its alias. */
    static final List<String> CLAUSES = words("""
            cluster cross distribute except from full group having inner insert intersect join lateral left limit on
            order partition right select set sort tablesample union using values where window""");

    static final List<String> ALL = Stream.of(FIRST, CLAUSES, words("""
            all and array as asc between bigint binary boolean buckets by cascade case cast clustered column columns
            comment compute current data database databases date decimal delimited desc directory distinct double else
            end exists extended external false fields float following format formatted function functions if in inpath
            int interval into is like local location map matched not null nulls or orc outer over overwrite parquet
            partitioned partitions preceding range rename repair replace rlike row rows semi smallint statistics stored
            string struct table tables tblproperties temporary terminated textfile then timestamp tinyint true unbounded
            varchar view views when"""))
            .flatMap(List::stream)
            .distinct()
            .toList();
    private static final Set<String> LOOKUP = Set.copyOf(ALL);
    private static final Set<String> ALSO_RESERVED =
            Set.of("user", "time", "default", "to", "of", "both", "start", "precision", "numeric", "integer");

    private Keywords() {}

    static boolean contains(String word) {
        return LOOKUP.contains(word.toLowerCase(Locale.ROOT));
    }

    /** Whether a table or column of this name must be written in backticks. */
    static boolean needsQuotes(String name) {
        return LOOKUP.contains(name) || ALSO_RESERVED.contains(name);
    }

    private static List<String> words(String text) {
        return List.of(text.split("\\s+"));
    }
}
