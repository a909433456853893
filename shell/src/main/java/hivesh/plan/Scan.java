package hivesh.plan;

import hivesh.catalog.Partition;
import hivesh.sql.syntax.TableName;
import java.util.List;
import java.util.Map;

/**
 * A read of a stored table.
 *
 * @param locations the directories of those partitions for which the plan gives one
 * @param prunedAtRunTime whether a join will tell it which of the partitions to skip
 */
public record Scan(
        Operator operator,
        TableName table,
        List<Partition> partitions,
        Map<Partition, String> locations,
        boolean prunedAtRunTime) {

    public String alias() {
        return operator.text("alias");
    }
}
