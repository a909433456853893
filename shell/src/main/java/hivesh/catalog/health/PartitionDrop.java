package hivesh.catalog.health;

import hivesh.catalog.Catalog;
import hivesh.catalog.Partition;
import hivesh.catalog.Proof;
import hivesh.catalog.Table;
import hivesh.session.Queries;
import hivesh.session.SessionException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Gatherers;

/** Runs a {@link Repair.Drop} on a table that others may be writing. */
public final class PartitionDrop {
    /** Runs a statement that changes the table. */
    public interface Writer {
        void run(String sql) throws SessionException;
    }

    private final Queries queries;
    private final Writer writer;

    public PartitionDrop(Queries queries, Writer writer) {
        this.queries = queries;
        this.writer = writer;
    }

    /** Returns the partitions that stay, because they were not proven gone or came back meanwhile. */
    public List<Partition> run(Repair.Drop repair) throws SessionException {
        List<Partition> kept = new ArrayList<>();
        for (List<Partition> batch : repair.partitions().stream()
                .gather(Gatherers.windowFixed(Repairs.PARTITIONS_PER_STATEMENT))
                .toList()) {
            Map<Partition, String> gone = Proof.ofAbsence(repair.table(), batch, queries);
            // Whether a DROP deletes files can have changed too.
            Optional<Table> table =
                    new Catalog(queries).table(repair.table().name()).filter(Table::isExternal);
            if (gone.isEmpty() || table.isEmpty()) {
                kept.addAll(batch);
                continue;
            }
            drop(table.get(), List.copyOf(gone.keySet()));
            // A write that ended between the proof and the drop has left its files, which no query would read.
            Map<Partition, String> back = Proof.ofPresence(gone, queries);
            send(Repairs.add(table.get(), back));
            batch.stream()
                    .filter(partition -> !gone.containsKey(partition) || back.containsKey(partition))
                    .forEach(kept::add);
        }
        return kept;
    }

    private void drop(Table table, List<Partition> partitions) throws SessionException {
        if (!Repairs.purges(table)) {
            send(Repairs.dropAlone(table, partitions));
            return;
        }
        String resume = Repairs.resumePurge(table);
        writer.run(Repairs.suspendPurge(table));
        try {
            send(Repairs.dropAlone(table, partitions));
        } catch (SessionException e) {
            if (e.kind() == SessionException.Kind.FAILED) {
                writer.run(resume);
                throw e;
            }
            // The DROP may yet be running, so purging must stay off.
            throw new SessionException(
                    e.kind(),
                    e.getMessage() + "\nPurging of " + table.name() + " is still suspended; run the repair again.",
                    e.serverTrace());
        }
        writer.run(resume);
    }

    private void send(List<String> statements) throws SessionException {
        for (String statement : statements) {
            writer.run(statement);
        }
    }
}
