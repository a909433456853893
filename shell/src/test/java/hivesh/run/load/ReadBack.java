package hivesh.run.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hivesh.config.Choices.OutputFormat;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** Reads the last column, {@code s}, out of each format, as the program on the other side would. */
final class ReadBack {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String XML_ESCAPE = "\\\\u(\\p{XDigit}{4})";

    private ReadBack() {}

    static void assertPrinted(OutputFormat format, String text, List<String> values) throws Exception {
        List<String> read = switch (format) {
            case CSV2 -> delimited(text, ',');
            case TSV2 -> delimited(text, '\t');
            case DSV -> delimited(text, '|');
            case JSON -> column(JSON.readTree(text).get("resultset").valueStream());
            case JSONL, JSONFILE -> column(text.lines().map(JSON::readTree));
            case XMLATTR ->
                elements(text.getBytes(UTF_8), "result")
                        .map(row -> unescaped(row.getAttribute("s"), XML_ESCAPE))
                        .toList();
            case XMLELEMENTS ->
                elements(text.getBytes(UTF_8), "s")
                        .map(cell -> unescaped(cell.getTextContent(), XML_ESCAPE))
                        .toList();
            case MARKDOWN -> markdown(text);
            // Beeline's layouts escape nothing, so a value can only be looked for.
            case TABLE -> found(text, "| %s ", values);
            case VERTICAL -> found(text, "\ns   %s\n\n", values);
            case CSV, TSV -> found(text, "'%s'\n", values);
        };
        assertThat(read).as(format.name()).isEqualTo(values);
    }

    static List<String> exported(String extension, Path file) throws Exception {
        String text = new String(Files.readAllBytes(file), UTF_8);
        return switch (extension) {
            case "csv" -> delimited(text, ',');
            case "tsv" -> delimited(text, '\t');
            case "jsonl" -> column(text.lines().map(JSON::readTree));
            case "md" -> markdown(text);
            default -> workbook(file);
        };
    }

    private static List<String> found(String text, String layout, List<String> values) {
        return values.stream()
                .filter(value -> text.contains(layout.replace("%s", value)))
                .toList();
    }

    private static List<String> delimited(String text, char delimiter) throws IOException {
        try (CSVParser parser = CSVParser.parse(
                text, CSVFormat.DEFAULT.builder().setDelimiter(delimiter).get())) {
            return parser.stream().skip(1).map(row -> row.toList().getLast()).toList();
        }
    }

    private static List<String> column(Stream<JsonNode> rows) {
        return rows.map(row -> row.get("s").asString()).toList();
    }

    private static List<String> markdown(String text) {
        Pattern markup = Pattern.compile("\\\\(.)|<br>|&#13;");
        return text.lines()
                .skip(2)
                .map(line -> line.substring(line.lastIndexOf(" | ") + 3, line.length() - 2))
                .map(cell -> markup.matcher(cell).replaceAll(found -> switch (found.group()) {
                    case "<br>" -> "\n";
                    case "&#13;" -> "\r";
                    default -> "$1";
                }))
                .toList();
    }

    private static List<String> workbook(Path file) throws Exception {
        List<String> shared = elements(part(file, "xl/sharedStrings.xml"), "si")
                .map(Element::getTextContent)
                .toList();
        return elements(part(file, "xl/worksheets/sheet1.xml"), "c")
                .skip(1)
                .map(cell -> cell.getAttribute("t").equals("s")
                        ? shared.get(Integer.parseInt(cell.getTextContent()))
                        : cell.getTextContent())
                .map(text -> unescaped(text, "_x(\\p{XDigit}{4})_"))
                .toList();
    }

    private static byte[] part(Path workbook, String name) throws IOException {
        try (ZipFile zip = new ZipFile(workbook.toFile())) {
            return zip.getInputStream(zip.getEntry(name)).readAllBytes();
        }
    }

    private static Stream<Element> elements(byte[] xml, String name) throws Exception {
        NodeList found = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(xml))
                .getElementsByTagName(name);
        return IntStream.range(0, found.getLength()).mapToObj(i -> (Element) found.item(i));
    }

    private static String unescaped(String text, String escape) {
        return Pattern.compile(escape)
                .matcher(text)
                .replaceAll(
                        found -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(found.group(1), 16))));
    }
}
