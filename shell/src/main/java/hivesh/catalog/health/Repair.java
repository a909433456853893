package hivesh.catalog.health;

import hivesh.catalog.Partition;
import hivesh.catalog.Table;
import java.util.List;

/** One step of a repair. */
public sealed interface Repair {
    /** As they are printed. */
    List<String> statements();

    /** Statements that hide no rows, whatever has happened to the table since it was examined. */
    record Harmless(List<String> statements) implements Repair {}

    /** Partitions to forget, which {@link PartitionDrop} first proves gone again. */
    record Drop(Table table, List<Partition> partitions) implements Repair {
        @Override
        public List<String> statements() {
            return Repairs.drop(table, partitions);
        }
    }
}
