package hivesh.catalog;

import hivesh.session.Queries;
import hivesh.session.SessionException;

/** A partition's own columns, format and figures, which can all differ from its table's. */
public final class PartitionDescription {
    private PartitionDescription() {}

    /** Asked for anew each time, since overwrites rest on it. */
    public static Table of(Table table, Partition partition, Queries queries) throws SessionException {
        return Descriptions.table(
                table.name(), queries.query("describe formatted " + table.name().sql() + partition.clause()));
    }
}
