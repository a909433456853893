package hivesh.catalog;

import hivesh.sql.Quoting;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A partition. An unpartitioned table has the one partition {@link #WHOLE_TABLE}.
 *
 * @param name as SHOW PARTITIONS prints it, such as {@code day=0517/at=10%3A00}
 */
public record Partition(String name) {
    public static final Partition WHOLE_TABLE = new Partition("");

    /** The value of the partition that takes rows whose dynamic partition value is NULL or empty. */
    public static final String DEFAULT_VALUE = "__HIVE_DEFAULT_PARTITION__";

    private static final String ESCAPED = "\"#%'*/:=?\\{[]^\177";
    private static final Pattern ESCAPE = Pattern.compile("%(\\p{XDigit}{2})");

    /** The partition with these values, which must be in the order of the table's partition columns. */
    public static Partition of(Map<String, String> values) {
        StringJoiner name = new StringJoiner("/");
        values.forEach((column, value) -> name.add(escape(column) + "=" + escape(value)));
        return new Partition(name.toString());
    }

    /** The value of each partition column, in order. */
    public Map<String, String> values() {
        Map<String, String> values = new LinkedHashMap<>();
        for (String part : name.split("/", -1)) {
            int equals = part.indexOf('=');
            if (equals > 0) {
                values.put(unescape(part.substring(0, equals)), unescape(part.substring(equals + 1)));
            }
        }
        return values;
    }

    /** A PARTITION clause with a blank before it; empty for a whole table. */
    public String clause() {
        StringJoiner clause = new StringJoiner(", ", " partition (", ")").setEmptyValue("");
        values().forEach((column, value) -> clause.add(Quoting.name(column) + "=" + Quoting.literal(value)));
        return clause.toString();
    }

    private static String escape(String text) {
        StringBuilder out = new StringBuilder();
        text.chars()
                .forEach(c -> out.append(
                        c < ' ' || ESCAPED.indexOf(c) >= 0
                                ? String.format(Locale.ROOT, "%%%02X", c)
                                : Character.toString(c)));
        return out.toString();
    }

    private static String unescape(String text) {
        return ESCAPE.matcher(text)
                .replaceAll(
                        escape -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16))));
    }

    @Override
    public String toString() {
        return name;
    }
}
