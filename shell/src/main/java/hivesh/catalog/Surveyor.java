package hivesh.catalog;

import hivesh.session.Queries;
import hivesh.session.Rows;
import hivesh.session.SessionException;
import hivesh.sql.Quoting;
import hivesh.sql.syntax.TableName;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Measures one table's partitions on disk, in a number of calls that does not grow with them. */
final class Surveyor {
    /** SHOW TABLE EXTENDED takes a compile each time, so only this many partitions are asked about singly. */
    private static final int SINGLE_CALLS = 4;

    private record Shown(String location, Size size) {}

    private interface Probe {
        /** The size of each location that exists, by its path. */
        Map<String, Size> sizes(Collection<String> locations) throws SessionException, Dfs.Refused;
    }

    private final Table table;
    private final Queries queries;
    private final Dfs dfs;
    private final Map<Partition, String> known;

    /** {@code known} holds the locations that are certain, and takes those that get found. */
    Surveyor(Table table, Queries queries, Map<Partition, String> known) {
        this.table = table;
        this.queries = queries;
        this.dfs = new Dfs(queries);
        this.known = known;
        known.put(Partition.WHOLE_TABLE, table.location());
    }

    Survey count(List<Partition> partitions) throws SessionException, Dfs.Refused {
        return measure(partitions, locations -> dfs.count(table.location(), locations));
    }

    Survey list(List<Partition> partitions) throws SessionException, Dfs.Refused {
        return measure(partitions, locations -> attribute(dfs.list(table.location(), locations), locations));
    }

    Survey everything(List<Partition> partitions) throws SessionException, Dfs.Refused {
        List<Dfs.Entry> underRoot = dfs.list(table.location(), List.of(table.location()));
        if (table.isPartitioned() && !partitions.isEmpty()) {
            known.putAll(Locations.of(table, queries));
        }
        String root = Dfs.path(table.location()) + "/";
        Survey survey = measure(partitions, locations -> {
            List<Dfs.Entry> entries = new ArrayList<>(underRoot);
            List<String> outside = locations.stream()
                    .filter(location -> !(location + "/").startsWith(table.location() + "/"))
                    .toList();
            entries.addAll(dfs.list(table.location(), outside));
            return attribute(entries, locations);
        });
        Set<String> inUse =
                partitions.stream().map(this::location).map(Dfs::path).collect(Collectors.toSet());
        Set<Partition> registered = Set.copyOf(partitions);
        List<String> columns =
                table.partitionColumns().stream().map(Field::name).toList();
        List<Partition> unregistered = underRoot.stream()
                .filter(entry -> entry.isDirectory() && entry.path().startsWith(root) && !inUse.contains(entry.path()))
                .map(entry -> new Partition(entry.path().substring(root.length())))
                .filter(found -> found.name().split("/", -1).length == columns.size()
                        && List.copyOf(found.values().keySet()).equals(columns)
                        && !registered.contains(found))
                .toList();
        return Survey.of(survey.sizes(), survey.missing(), unregistered);
    }

    /** Does without {@code dfs}. Empty where the server cannot tell a size either. */
    Optional<Survey> ask(List<Partition> partitions, boolean wholeTable) throws SessionException {
        if (wholeTable && partitions.size() > SINGLE_CALLS) {
            return show(Partition.WHOLE_TABLE)
                    .map(shown -> new Survey(shown.size(), false, Map.of(), List.of(), List.of(), false));
        }
        Map<Partition, Size> sizes = new LinkedHashMap<>();
        int asked = Math.min(SINGLE_CALLS, partitions.size());
        for (int i = 0; i < asked; i++) {
            Partition partition = partitions.get(i * partitions.size() / asked);
            Optional<Shown> shown = show(partition);
            if (shown.isEmpty()) {
                return Optional.empty();
            }
            sizes.put(partition, shown.get().size());
        }
        Size sum = Survey.sum(sizes);
        double scale = (double) partitions.size() / Math.max(1, asked);
        Size total = new Size(Math.round(sum.bytes() * scale), Math.round(sum.files() * scale));
        return Optional.of(new Survey(total, asked < partitions.size(), sizes, List.of(), List.of(), false));
    }

    private Survey measure(List<Partition> partitions, Probe probe) throws SessionException, Dfs.Refused {
        Map<String, Size> found = new HashMap<>(
                probe.sizes(partitions.stream().map(this::location).toList()));
        List<Partition> absent = partitions.stream()
                .filter(partition -> !found.containsKey(Dfs.path(location(partition))))
                .toList();
        if (!absent.isEmpty()) {
            locate(absent.stream()
                    .filter(partition -> !known.containsKey(partition))
                    .toList());
            // Also a second look: the server redirects System.out for dfs, so sessions can lose each other's lines.
            found.putAll(probe.sizes(absent.stream().map(this::location).toList()));
        }
        Map<Partition, Size> sizes = new LinkedHashMap<>();
        List<Partition> missing = new ArrayList<>();
        for (Partition partition : partitions) {
            Size size = found.get(Dfs.path(location(partition)));
            if (size != null) {
                sizes.put(partition, size);
            } else if (known.containsKey(partition)) {
                missing.add(partition);
            }
        }
        // A directory that may not be read is as absent from a listing as one that is gone.
        if (!missing.isEmpty()
                && show(missing.get(0))
                        .filter(shown -> shown.size().files() == 0)
                        .isEmpty()) {
            throw new Dfs.Refused();
        }
        return Survey.of(sizes, List.copyOf(missing), List.of());
    }

    private void locate(List<Partition> partitions) throws SessionException {
        if (partitions.size() > SINGLE_CALLS) {
            known.putAll(Locations.of(table, queries));
            return;
        }
        for (Partition partition : partitions) {
            show(partition).ifPresent(shown -> known.put(partition, shown.location()));
        }
    }

    private String location(Partition partition) {
        return known.getOrDefault(partition, table.location() + "/" + partition.name());
    }

    /** Adds each file that Hive would read to the location that holds it. */
    private static Map<String, Size> attribute(List<Dfs.Entry> entries, Collection<String> locations) {
        Set<String> wanted = locations.stream().map(Dfs::path).collect(Collectors.toSet());
        Map<String, Size> sizes = new HashMap<>();
        for (Dfs.Entry entry : new LinkedHashSet<>(entries)) {
            String holder = entry.path();
            while (!wanted.contains(holder) && holder.contains("/")) {
                holder = holder.substring(0, holder.lastIndexOf('/'));
            }
            String below = entry.path().substring(holder.length());
            if (wanted.contains(holder) && !below.contains("/.") && !below.contains("/_")) {
                sizes.merge(
                        holder, entry.isDirectory() ? Size.NONE : Size.ofFile(entry.path(), entry.bytes()), Size::plus);
            }
        }
        return sizes;
    }

    private Optional<Shown> show(Partition partition) throws SessionException {
        TableName name = table.name();
        // With a partition, the server looks the table up in the current database unless the pattern names another.
        String pattern = partition.equals(Partition.WHOLE_TABLE) ? name.table() : name.toString();
        String sql = "show table extended in " + Quoting.name(name.database()) + " like " + Quoting.literal(pattern)
                + partition.clause();
        Map<String, String> fields = new HashMap<>();
        // The name is a pattern, so other tables can come with it.
        Catalog.unlessFailed(queries, sql).map(Rows::lines).orElse(List.of()).stream()
                .dropWhile(line -> !line.equalsIgnoreCase("tableName:" + name.table()))
                .takeWhile(line -> !line.isBlank())
                .forEach(line ->
                        fields.put(StringUtils.substringBefore(line, ":"), StringUtils.substringAfter(line, ":")));
        long bytes = NumberUtils.toLong(fields.get("totalFileSize"), -1);
        Size size = new Size(bytes, NumberUtils.toLong(fields.get("totalNumberFiles")));
        return bytes < 0 ? Optional.empty() : Optional.of(new Shown(fields.getOrDefault("location", ""), size));
    }
}
