package hivesh.catalog;

import hivesh.session.Queries;
import hivesh.session.Rows;
import hivesh.session.SessionException;
import hivesh.sql.Quoting;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** Finds where partitions really are. An extended plan is the one answer that has many locations at once. */
public final class Locations {
    /** The field of an extended plan that maps each input directory to its partition. */
    public static final String PLAN_FIELD = "Path -> Partition:";

    private static final ObjectMapper JSON = new ObjectMapper();

    private Locations() {}

    /** The partition that one entry of {@link #PLAN_FIELD} describes. */
    public static Partition partition(JsonNode entry) {
        JsonNode description = entry.path("Partition");
        JsonNode values = description.path("partition values:");
        String columns = description.findPath("partition_columns").asString("");
        Map<String, String> ordered = new LinkedHashMap<>();
        // JSON objects from 2.3 do not keep the order of the columns.
        Arrays.stream(columns.split("/")).filter(values::has).forEach(column -> ordered.put(column, ""));
        values.properties()
                .forEach(value -> ordered.put(value.getKey(), value.getValue().asString("")));
        return Partition.of(ordered);
    }

    /** Unknown where the server will not plan a read of the whole table. Of partitions that share a directory, it has one. */
    static Lookup<Map<Partition, String>> of(Table table, Queries queries) throws SessionException {
        // The filter satisfies strict mode, and rand() keeps Hive from answering without the files.
        String column = Quoting.name(table.partitionColumns().getFirst().name());
        String sql = "explain formatted extended select count(*) from "
                + table.name().sql() + " where rand() < 2 and coalesce(length(cast(" + column + " as string)), 0) >= 0";
        Optional<Rows> plan = Catalog.unlessFailed(queries, sql);
        if (plan.isEmpty()) {
            return new Lookup.Unknown<>();
        }
        Map<Partition, String> locations = new HashMap<>();
        try (JsonParser parser = JSON.createParser(String.join("", plan.get().lines()))) {
            while (parser.nextToken() != null) {
                if (parser.currentToken() == JsonToken.START_OBJECT && PLAN_FIELD.equals(parser.currentName())) {
                    for (String path = parser.nextName(); path != null; path = parser.nextName()) {
                        parser.nextToken();
                        locations.put(partition(parser.readValueAsTree()), path);
                    }
                }
            }
        } catch (JacksonException _) {
            return new Lookup.Unknown<>();
        }
        return new Lookup.Known<>(Map.copyOf(locations));
    }
}
