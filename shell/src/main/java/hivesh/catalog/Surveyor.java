package hivesh.catalog;

import hivesh.catalog.Presence.Verdict;
import hivesh.session.Queries;
import hivesh.session.SessionException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Measures some partitions of a table on disk, once, in a number of calls that does not grow with them. */
final class Surveyor {
    /** SHOW TABLE EXTENDED takes a compile each time, so only this many partitions are asked about singly. */
    private static final int SINGLE_CALLS = 4;

    private interface Probe {
        Dfs.Seen<Size> sizes(Collection<String> locations) throws SessionException, Dfs.Refused;
    }

    private final Table table;
    private final List<Partition> partitions;
    private final Queries queries;
    private final Dfs dfs;
    private final Map<Partition, String> located;
    private final Map<Partition, Size> sizes = new HashMap<>();
    private final Map<Partition, String> gone = new LinkedHashMap<>();
    private Lookup<List<Partition>> unregistered = new Lookup.Unknown<>();
    private boolean planned;

    /** {@code locations} holds those that are certain. */
    Surveyor(Table table, List<Partition> partitions, Map<Partition, String> locations, Queries queries) {
        this.table = table;
        this.partitions = partitions;
        this.queries = queries;
        this.dfs = new Dfs(queries);
        this.located = new HashMap<>(locations);
        located.put(Partition.WHOLE_TABLE, table.location());
    }

    void count() throws SessionException, Dfs.Refused {
        Probe probe = locations -> dfs.count(table.location(), locations);
        measure(probe, probe);
    }

    void list() throws SessionException, Dfs.Refused {
        measure(this::listed, this::listed);
    }

    /** For all of the table's partitions. Also finds unregistered directories. */
    void everything() throws SessionException, Dfs.Refused {
        Lookup<Dfs.Tree> root =
                dfs.list(table.location(), List.of(table.location())).at(table.location());
        if (table.isPartitioned() && !partitions.isEmpty()) {
            plan();
        }
        if (root instanceof Lookup.Known(Dfs.Tree tree)) {
            measure(locations -> tree.split(locations).map(Dfs.Tree::size), this::listed);
            unregistered = unregisteredIn(tree);
        } else {
            list();
            if (new Presence(dfs).of(table.location()) == Verdict.ABSENT) {
                unregistered = new Lookup.Known<>(List.of());
            }
        }
    }

    /** Whether each partition was measured, or proven gone. */
    boolean isComplete() {
        return unsettled().isEmpty();
    }

    Survey complete() {
        Map<Partition, Size> ordered = new LinkedHashMap<>();
        partitions.stream().filter(sizes::containsKey).forEach(each -> ordered.put(each, sizes.get(each)));
        return new Survey(Survey.sum(ordered), false, ordered, gone, unregistered, true);
    }

    /** Takes the sizes from the server's own count. Empty where it cannot tell them either. */
    Optional<Survey> withoutListing(boolean wholeTable) throws SessionException {
        if (wholeTable && partitions.size() > SINGLE_CALLS) {
            return sizeOf(Partition.WHOLE_TABLE)
                    .map(size -> new Survey(size, false, Map.of(), gone, unregistered, false));
        }
        Map<Partition, Size> sample = new LinkedHashMap<>();
        int asked = Math.min(SINGLE_CALLS, partitions.size());
        for (int i = 0; i < asked; i++) {
            Partition partition = partitions.get(i * partitions.size() / asked);
            Optional<Size> size = sizeOf(partition);
            if (size.isEmpty()) {
                return Optional.empty();
            }
            sample.put(partition, size.get());
        }
        Size sum = Survey.sum(sample);
        double scale = (double) partitions.size() / Math.max(1, asked);
        Size total = new Size(Math.round(sum.bytes() * scale), Math.round(sum.files() * scale));
        return Optional.of(new Survey(total, asked < partitions.size(), sample, gone, unregistered, false));
    }

    private void measure(Probe first, Probe second) throws SessionException, Dfs.Refused {
        take(first);
        locate(unsettled());
        take(second);
        Presence presence = new Presence(dfs);
        List<Partition> present = new ArrayList<>();
        for (Partition partition : unsettled()) {
            String location = located.get(partition);
            if (location != null) {
                switch (presence.of(location)) {
                    case ABSENT -> gone.put(partition, location);
                    case PRESENT -> present.add(partition);
                    case UNKNOWN -> {}
                }
            }
        }
        if (present.size() <= SINGLE_CALLS) {
            for (Partition partition : present) {
                sizeOf(partition).filter(size -> size.files() > 0).ifPresent(size -> sizes.put(partition, size));
            }
        }
    }

    private void take(Probe probe) throws SessionException, Dfs.Refused {
        List<Partition> open = unsettled();
        Dfs.Seen<Size> seen =
                probe.sizes(open.stream().map(this::likelyLocation).toList());
        for (Partition partition : open) {
            if (seen.at(likelyLocation(partition)) instanceof Lookup.Known(Size size)) {
                sizes.put(partition, size);
            }
        }
    }

    private Dfs.Seen<Size> listed(Collection<String> locations) throws SessionException, Dfs.Refused {
        return dfs.list(table.location(), locations).map(Dfs.Tree::size);
    }

    /** Registering a directory that is above or below a partition's would have its rows read twice. */
    private Lookup<List<Partition>> unregisteredIn(Dfs.Tree root) throws SessionException {
        Set<Partition> registered = Set.copyOf(partitions);
        List<String> columns =
                table.partitionColumns().stream().map(Field::name).toList();
        List<Partition> candidates = root.entries().stream()
                .filter(entry -> entry.isDirectory() && !entry.path().equals(root.path()))
                .map(entry -> new Partition(entry.path().substring(root.path().length() + 1)))
                .filter(found -> found.name().split("/", -1).length == columns.size()
                        && List.copyOf(found.values().keySet()).equals(columns)
                        && !registered.contains(found))
                .sorted(Comparator.comparing(Partition::name))
                .toList();
        if (candidates.isEmpty()) {
            return new Lookup.Known<>(candidates);
        }
        locate(partitions);
        if (!located.keySet().containsAll(partitions)) {
            return new Lookup.Unknown<>();
        }
        Set<String> read =
                partitions.stream().map(this::likelyLocation).map(Dfs::path).collect(Collectors.toSet());
        Set<String> aboveRead = read.stream().flatMap(Dfs::upFrom).collect(Collectors.toSet());
        return new Lookup.Known<>(candidates.stream()
                .filter(found -> {
                    String path = root.path() + "/" + found.name();
                    return !aboveRead.contains(path) && Dfs.upFrom(path).noneMatch(read::contains);
                })
                .toList());
    }

    private void locate(List<Partition> some) throws SessionException {
        if (unlocated(some).size() > SINGLE_CALLS) {
            plan();
        }
        if (unlocated(some).size() <= SINGLE_CALLS) {
            for (Partition partition : unlocated(some)) {
                Status.of(table.name(), partition, queries)
                        .ifPresent(status -> located.put(partition, status.location()));
            }
        }
    }

    private void plan() throws SessionException {
        if (!planned && Locations.of(table, queries) instanceof Lookup.Known(Map<Partition, String> found)) {
            located.putAll(found);
        }
        planned = true;
    }

    private List<Partition> unlocated(List<Partition> some) {
        return some.stream().filter(each -> !located.containsKey(each)).toList();
    }

    private List<Partition> unsettled() {
        return partitions.stream()
                .filter(each -> !sizes.containsKey(each) && !gone.containsKey(each))
                .toList();
    }

    private String likelyLocation(Partition partition) {
        return located.getOrDefault(partition, table.location() + "/" + partition.name());
    }

    private Optional<Size> sizeOf(Partition partition) throws SessionException {
        return Status.of(table.name(), partition, queries).flatMap(Status::size);
    }
}
