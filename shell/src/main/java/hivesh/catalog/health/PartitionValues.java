package hivesh.catalog.health;

import hivesh.catalog.Field;
import hivesh.catalog.Partition;
import hivesh.catalog.Table;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Which partitions a PARTITION clause can name. */
final class PartitionValues {
    private static final List<String> RESERVED = List.of(
            Partition.DEFAULT_VALUE,
            "__HIVE_DEFAULT_ZOOKEEPER_PARTITION__",
            "_INTERMEDIATE_ORIGINAL",
            "_INTERMEDIATE_ARCHIVED",
            "_INTERMEDIATE_EXTRACTED");

    private PartitionValues() {}

    /**
     * Those whose clause may also mean another of them. Hive compares by the column's type, so that {@code 07} is
     * {@code 7}, and the metastore's database may ignore case and closing blanks.
     */
    static Set<Partition> ambiguous(Table table, Collection<Partition> partitions) {
        return partitions.stream()
                .collect(Collectors.groupingBy(partition -> asCompared(table, partition)))
                .values()
                .stream()
                .filter(alike -> alike.size() > 1)
                .flatMap(List::stream)
                .collect(Collectors.toSet());
    }

    /** Whether Hive would accept this directory's values, and could read it. */
    static boolean canBeAdded(Table table, Partition directory) {
        Map<String, String> values = directory.values();
        return !directory.name().contains(":")
                && table.partitionColumns().stream()
                        .allMatch(column -> fits(column, values.getOrDefault(column.name(), "")));
    }

    private static boolean fits(Field column, String value) {
        return !value.isEmpty()
                && RESERVED.stream().noneMatch(value::contains)
                && switch (StringUtils.substringBefore(column.type(), "(")) {
                    case "tinyint" -> parses(Byte::valueOf, value);
                    case "smallint" -> parses(Short::valueOf, value);
                    case "int" -> parses(Integer::valueOf, value);
                    case "bigint" -> parses(Long::valueOf, value);
                    case "float", "double", "decimal" -> parses(BigDecimal::new, value);
                    case "date" -> parses(LocalDate::parse, value);
                    case "timestamp" -> parses(LocalDateTime::parse, value.replace(' ', 'T'));
                    case "boolean" -> value.matches("(?i)true|false");
                    case "char", "varchar" ->
                        value.codePoints().count() <= NumberUtils.toLong(StringUtils.getDigits(column.type()));
                    default -> true;
                };
    }

    private static boolean parses(Function<String, Object> parser, String value) {
        try {
            var _ = parser.apply(value);
            return true;
        } catch (NumberFormatException | DateTimeParseException _) {
            return false;
        }
    }

    private static List<String> asCompared(Table table, Partition partition) {
        Map<String, String> values = partition.values();
        return table.partitionColumns().stream()
                .map(column -> asCompared(column, values.getOrDefault(column.name(), "")))
                .toList();
    }

    private static String asCompared(Field column, String value) {
        String plain = value.stripTrailing().toLowerCase(Locale.ROOT);
        if (column.isText()) {
            return plain;
        }
        return NumberUtils.isParsable(plain)
                ? new BigDecimal(plain).stripTrailingZeros().toPlainString()
                : plain.replaceAll("(?<!\\d)0+(?=\\d)", "");
    }
}
