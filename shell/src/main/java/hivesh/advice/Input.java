package hivesh.advice;

import hivesh.catalog.Size;
import hivesh.catalog.Survey;
import hivesh.catalog.Table;
import hivesh.plan.Scan;
import hivesh.sql.syntax.Relation;
import java.util.Optional;

/**
 * One scan of a plan, with what is on disk for it.
 *
 * @param relation where the statement names the table; empty if a view does
 */
public record Input(Scan scan, Table table, Survey survey, int partitionsInTable, Optional<Relation> relation) {
    public long bytes() {
        return survey.total().bytes();
    }

    public String size() {
        return (survey.estimated() ? "about " : "") + Size.format(bytes());
    }

    /** As in {@code dw.events (1.9 TB)}. */
    public String described() {
        return table.name() + " (" + size() + ")";
    }

    /** Whether the table has several partitions, and the scan skips none. */
    public boolean readsEveryPartition() {
        return partitionsInTable > 1 && scan.partitions().size() >= partitionsInTable && !scan.prunedAtRunTime();
    }
}
