package hivesh.load.csv;

import hivesh.catalog.Table;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.text.StringEscapeUtils;

/**
 * What a table's files cannot hold. Hive writes a line break or a separator into a text table as it is, and then reads
 * the row back as several, or with its columns shifted.
 */
record TextStorage(String forbidden, Optional<CharsetEncoder> encoder) {
    static final TextStorage ANYTHING = new TextStorage("", Optional.empty());

    static TextStorage of(Table table) {
        Map<String, String> properties = table.parameters();

        boolean keepsBreaks = !table.isText()
                || table.serde().endsWith("JsonSerDe")
                || (properties.containsKey("escape.delim")
                        && Boolean.parseBoolean(properties.get("serialization.escape.crlf")));
        String separator = table.serde().endsWith("LazySimpleSerDe") && !properties.containsKey("escape.delim")
                ? separator(properties)
                : "";
        Optional<CharsetEncoder> encoder = Optional.ofNullable(properties.get("serialization.encoding"))
                .filter(Charset::isSupported)
                .map(name -> Charset.forName(name).newEncoder());
        return new TextStorage((keepsBreaks ? "" : "\r\n") + separator, encoder);
    }

    /** Hive takes a number for the character with that code. DESCRIBE escapes the value, and pads a blank away. */
    private static String separator(Map<String, String> properties) {
        String given = StringEscapeUtils.unescapeJava(
                properties.getOrDefault("field.delim", properties.getOrDefault("serialization.format", "1")));
        if (given.isEmpty()) {
            return " ";
        }
        return given.matches("\\d{1,3}") ? Character.toString(Integer.parseInt(given)) : given.substring(0, 1);
    }

    void check(String value) throws Values.Unfit {
        for (int i = 0; i < forbidden.length(); i++) {
            char c = forbidden.charAt(i);
            if (value.indexOf(c) >= 0) {
                throw new Values.Unfit(
                        "has " + (c == '\r' || c == '\n' ? "a line break" : "the table's field separator")
                                + ", which this text table cannot hold; import into an ORC table, or a new one");
            }
        }
        if (encoder.isPresent() && !encoder.get().canEncode(value)) {
            throw new Values.Unfit(
                    "has characters that the table's " + encoder.get().charset() + " cannot hold");
        }
    }
}
