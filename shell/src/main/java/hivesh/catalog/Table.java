package hivesh.catalog;

import hivesh.sql.syntax.TableName;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * A table or view.
 *
 * @param details the labelled rows of DESCRIBE FORMATTED, such as {@code Location}, without the colon
 * @param parameters its table and storage properties
 */
public record Table(
        TableName name,
        List<Field> columns,
        List<Field> partitionColumns,
        Map<String, String> details,
        Map<String, String> parameters) {

    /** The property that makes DROP delete an external table's files. */
    public static final String PURGE = "external.table.purge";

    public Optional<Field> field(String column) {
        return Stream.concat(columns.stream(), partitionColumns.stream())
                .filter(field -> field.name().equals(column))
                .findFirst();
    }

    public boolean isPartitionColumn(String column) {
        return partitionColumns.stream().anyMatch(field -> field.name().equals(column));
    }

    public boolean isPartitioned() {
        return !partitionColumns.isEmpty();
    }

    public String location() {
        return details.getOrDefault("Location", "");
    }

    public String inputFormat() {
        return details.getOrDefault("InputFormat", "");
    }

    public String serde() {
        return details.getOrDefault("SerDe Library", "");
    }

    public boolean isView() {
        return details.getOrDefault("Table Type", "").equals("VIRTUAL_VIEW");
    }

    public boolean isExternal() {
        return details.getOrDefault("Table Type", "").equals("EXTERNAL_TABLE")
                && Boolean.parseBoolean(parameters.get("EXTERNAL"));
    }

    /** Whether its rows are the files under its location: not so for a view, or for Iceberg, HBase and the like. */
    public boolean isPlainFiles() {
        return !isView() && !location().isEmpty() && !parameters.containsKey("storage_handler");
    }

    public boolean isText() {
        return inputFormat().endsWith("TextInputFormat");
    }

    public boolean isTransactional() {
        return Boolean.parseBoolean(parameters.get("transactional"));
    }

    public boolean isBucketed() {
        return NumberUtils.toInt(details.get("Num Buckets")) > 0;
    }
}
