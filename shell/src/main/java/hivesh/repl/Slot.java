package hivesh.repl;

import java.util.List;

/** What fits at the cursor, found from the text alone. */
sealed interface Slot {
    /** A fixed list of words. */
    record OneOf(List<String> words) implements Slot {}

    /** A list that needs no argument to be fetched. */
    enum Listed implements Slot {
        DATABASES,
        COMMANDS,
        TEMPLATES,
        VARIABLES,
        HIVE_SETTINGS,
        PATHS
    }

    /** The tables of a database, or for an empty name those of the current one, the CTEs and the databases. */
    record Tables(String database, List<String> ctes) implements Slot {}

    /** Columns and, unless they follow a qualifier, aliases, functions and keywords too. */
    record Columns(List<Scope.Visible> relations, boolean qualified) implements Slot {}

    /** The values that a column has if it is a partition column. */
    record PartitionValues(List<Scope.Visible> relations, String column) implements Slot {}
}
