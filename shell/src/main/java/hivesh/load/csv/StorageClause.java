package hivesh.load.csv;

import hivesh.catalog.Table;
import hivesh.load.LoadException;
import hivesh.sql.Quoting;
import hivesh.sql.TokenKind;
import hivesh.sql.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;

/** The clause that makes another table store its rows as a given one does, in files of its own. */
final class StorageClause {
    /** Any other could write somewhere else than into the table's directory. */
    private static final Pattern FILE_FORMATS = Pattern.compile("org\\.apache\\.hadoop\\.(hive\\.ql\\.io|mapred)\\..*");

    /** These say how a table is managed, and not how its values are stored. */
    private static final Pattern MANAGEMENT = Pattern.compile("(?i)transactional.*|external.*|bucketing_version");

    private StorageClause() {}

    /** {@code definition} is from SHOW CREATE TABLE, since DESCRIBE pads away the blanks of a delimiter. */
    static String like(Table table, String definition) throws LoadException {
        Words words = Words.of(definition);
        String output = table.details().getOrDefault("OutputFormat", "");
        if (!FILE_FORMATS.matcher(output).matches() || !words.contains("row", "format", "serde")) {
            throw new LoadException(table.name() + " is not stored in a file format of Hive's own, so nothing shows"
                    + " that its rows would read back the same; " + Storage.WAY_ROUND);
        }
        // A SerDe sees both lists as one, in which the table's wins.
        Map<String, String> properties = new LinkedHashMap<>();
        for (String list : List.of("serdeproperties", "tblproperties")) {
            int start = words.indexOf(list, "(");
            for (int key = start + 2; start >= 0 && words.kindAt(key) == TokenKind.STRING; key += 4) {
                if (!words.matches(key + 1, "=") || words.kindAt(key + 2) != TokenKind.STRING) {
                    throw new LoadException(
                            "cannot read the " + list + " of " + table.name() + "; " + Storage.WAY_ROUND);
                }
                properties.put(text(words, key), text(words, key + 2));
            }
        }
        String copied = properties.entrySet().stream()
                .filter(property -> !MANAGEMENT.matcher(property.getKey()).matches())
                .map(property -> Quoting.literal(property.getKey()) + "=" + Quoting.literal(property.getValue()))
                .collect(Collectors.joining(", "));
        return "row format serde " + Quoting.literal(table.serde())
                + (copied.isEmpty() ? "" : " with serdeproperties (" + copied + ")")
                + " stored as inputformat " + Quoting.literal(table.inputFormat())
                + " outputformat " + Quoting.literal(output);
    }

    /** The server writes Java's escapes here, one of which, for a form feed, its own parser does not know. */
    private static String text(Words words, int index) {
        String literal = words.tokens().get(index).text();
        return StringEscapeUtils.unescapeJava(literal.substring(1, literal.length() - 1));
    }
}
