package hivesh.plan;

import hivesh.catalog.Locations;
import hivesh.catalog.Partition;
import hivesh.sql.syntax.TableName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import tools.jackson.databind.JsonNode;

/** Works out the table and partitions behind each TableScan, which on 2.3 gives nothing but an alias. */
final class ScanSources {
    private record Directory(TableName table, Partition partition, String location) {}

    private final Map<String, TableName> aliases;
    private final Map<TableName, List<Partition>> dependencies;
    private final Map<Vertex, Map<String, List<Directory>>> directories = new HashMap<>();

    /**
     * @param aliases the table behind each alias that the statement uses for one table only
     * @param dependencies the partitions that the whole statement reads, for a plan that has no paths
     */
    ScanSources(Map<String, TableName> aliases, Map<TableName, List<Partition>> dependencies) {
        this.aliases = aliases;
        this.dependencies = dependencies;
    }

    void note(Vertex vertex, JsonNode work) {
        for (Map.Entry<String, JsonNode> path : work.path("Path -> Alias:").properties()) {
            JsonNode entry = work.path(Locations.PLAN_FIELD).path(path.getKey());
            // The server prints the list as one string, as in "[a, b]".
            for (String alias :
                    StringUtils.strip(path.getValue().asString(""), "[]").split(", ", -1)) {
                add(vertex, alias, entry, path.getKey());
            }
        }
    }

    void noteLocal(Vertex vertex, JsonNode work) {
        work.path("Alias -> Map Local Tables:")
                .properties()
                .forEach(table -> table.getValue()
                        .findPath("Partition Description:")
                        .forEach(entry -> add(vertex, table.getKey(), entry, "")));
    }

    void noteFetch(Vertex vertex, JsonNode fetch) {
        String alias = fetch.findPath("alias:").asString("");
        fetch.path("Partition Description:").forEach(entry -> add(vertex, alias, entry, ""));
    }

    List<Scan> scans(List<Vertex> vertices) {
        List<Operator> operators =
                vertices.stream().flatMap(vertex -> vertex.operators().stream()).toList();
        Set<String> pruned = operators.stream()
                .filter(operator -> operator.is(Operator.Type.PRUNING_EVENT))
                .map(event -> event.text("Target Vertex"))
                .collect(Collectors.toSet());
        return operators.stream()
                .filter(operator -> operator.is(Operator.Type.SCAN)
                        && !operator.text("alias").isEmpty())
                .flatMap(scan -> scan(scan, pruned.contains(scan.vertex().name())).stream())
                .toList();
    }

    private void add(Vertex vertex, String alias, JsonNode entry, String location) {
        JsonNode description = entry.path("Partition");
        // Hive swaps in such a format where it can answer without the files.
        if (description.has("name:")
                && !description.path("input format:").asString("").contains("NullRow")) {
            directories
                    .computeIfAbsent(vertex, key -> new LinkedHashMap<>())
                    .computeIfAbsent(alias, key -> new ArrayList<>())
                    .add(new Directory(
                            TableName.ofDotted(description.path("name:").asString("")),
                            Locations.partition(entry),
                            location));
        }
    }

    private Optional<Scan> scan(Operator operator, boolean pruned) {
        List<Directory> read = directoriesOf(operator);
        if (!read.isEmpty()) {
            Map<Partition, String> locations = new HashMap<>();
            read.stream()
                    .filter(directory -> !directory.location().isEmpty())
                    .forEach(directory -> locations.put(directory.partition(), directory.location()));
            List<Partition> partitions = read.stream()
                    .map(Directory::partition)
                    .sorted(Comparator.comparing(Partition::name))
                    .toList();
            return Optional.of(new Scan(operator, read.getFirst().table(), partitions, locations, pruned));
        }
        Optional<TableName> table = operator.text("table").isEmpty()
                ? Optional.ofNullable(aliases.get(operator.text("alias").toLowerCase(Locale.ROOT)))
                : Optional.of(new TableName(operator.text("database"), operator.text("table")));
        // A map join's local side has no paths even in an extended plan.
        List<Partition> otherwise =
                operator.vertex().role() == Vertex.Role.MAP && dependencies.isEmpty() && !directories.isEmpty()
                        ? List.of()
                        : List.of(Partition.WHOLE_TABLE);
        return table.filter(name -> !name.table().equals("_dummy_table"))
                .map(name -> new Scan(operator, name, dependencies.getOrDefault(name, otherwise), Map.of(), pruned));
    }

    /** Paths name an alias with the subqueries around it, as in {@code $hdt$_0:e}, and two scans can share the end. */
    private List<Directory> directoriesOf(Operator scan) {
        String alias = scan.text("alias");
        Map<String, List<Directory>> byAlias = directories.getOrDefault(scan.vertex(), Map.of());
        List<String> candidates = byAlias.keySet().stream()
                .filter(full -> (":" + full).toLowerCase(Locale.ROOT).endsWith(":" + alias.toLowerCase(Locale.ROOT)))
                .sorted()
                .toList();
        int index = scan.vertex().operators().stream()
                .filter(other ->
                        other.is(Operator.Type.SCAN) && other.text("alias").equals(alias))
                .toList()
                .indexOf(scan);
        return index < candidates.size() ? byAlias.getOrDefault(candidates.get(index), List.of()) : List.of();
    }
}
