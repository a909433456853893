package hivesh.result;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hivesh.config.Choices.OutputFormat;
import hivesh.config.ConfigException;
import hivesh.config.Setting;
import hivesh.config.Settings;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.Element;
import tools.jackson.databind.ObjectMapper;

class PrintersTest {
    private static final Screen TERMINAL = new Screen(true, 80, false);
    private static final List<Column> ID_AND_TEXT =
            List.of(new Column("id", HiveType.INT), new Column("s", HiveType.STRING));
    private static final RowBatch THREE_ROWS =
            RowBatch.ofRows(List.of(row(1, "ab"), row(22222222, "cd"), row(null, "a longer value here")));

    @Test
    void tableHasBeelinesLayoutOffATerminal() throws Exception {
        assertThat(print(Screen.NONE, ID_AND_TEXT, THREE_ROWS)).isEqualTo("""
                +-----------+----------------------+
                |    id     |          s           |
                +-----------+----------------------+
                | 1         | ab                   |
                | 22222222  | cd                   |
                | NULL      | a longer value here  |
                +-----------+----------------------+
                """);
        assertThat(print(Screen.NONE, ID_AND_TEXT, THREE_ROWS, "truncateTable=true", "maxWidth=20"))
                .isEqualTo("""
                +-----------+------+
                |    id     |      |
                +-----------+------+
                | 1         | ab   |
                | 22222222  | cd   |
                | NULL      | a lo |
                +-----------+------+
                """);
    }

    @Test
    void tableRepeatsItsHeaderAndSizesEachWindowAsBeelineDoes() throws Exception {
        RowBatch rows = RowBatch.ofRows(List.of(row(1), row(2), row(3333333), row(4)));
        List<Column> columns = List.of(new Column("abcd", HiveType.INT));
        assertThat(print(Screen.NONE, columns, rows, "headerInterval=2", "incrementalBufferRows=2"))
                .isEqualTo("""
                +-------+
                | abcd  |
                +-------+
                | 1     |
                | 2     |
                +-------+
                | abcd  |
                +-------+
                | 3333333  |
                | 4        |
                +-------+
                """);
    }

    @Test
    void terminalTableAlignsByDisplayWidthAndTellsNullApart() throws Exception {
        RowBatch rows =
                RowBatch.ofRows(List.of(row(1, "绿茶"), row(200, "tea"), row(null, null), row(4, "NULL"), row(5, "")));
        assertThat(print(TERMINAL, ID_AND_TEXT, rows)).isEqualTo("""
                +------+--------+
                |   id | s      |
                +------+--------+
                |    1 | 绿茶   |
                |  200 | tea    |
                | NULL | NULL   |
                |    4 | 'NULL' |
                |    5 |        |
                +------+--------+
                """);
    }

    @Test
    void terminalTableRedrawsItsHeaderWhenAColumnWidens() throws Exception {
        RowBatch rows = RowBatch.ofRows(List.of(row(1, "a"), row(2, "wider"), row(3, "b")));
        assertThat(print(TERMINAL, ID_AND_TEXT, rows, "incrementalBufferRows=1"))
                .endsWith("""
                |  1 | a |
                +----+-------+
                | id | s     |
                +----+-------+
                |  2 | wider |
                |  3 | b     |
                +----+-------+
                """);
    }

    @Test
    void truncationNeverSplitsAWideCharacter() throws Exception {
        RowBatch rows = RowBatch.ofRows(List.of(row(1, "绿茶绿茶绿茶")));
        for (int width = 5; width < 21; width++) {
            String table = print(new Screen(true, width, false), ID_AND_TEXT, rows, "truncateTable=true");
            assertThat(table.lines().map(TerminalText::width)).containsOnly(width);
        }
    }

    @Test
    void valuesAreSpelledAsBeelineSpellsThem() throws Exception {
        assertThat(tsv(HiveType.DOUBLE, 2e23)).isEqualTo("2.0E23");
        assertThat(tsv(HiveType.DOUBLE, 2e-3)).isEqualTo("0.002");
        assertThat(tsv(HiveType.FLOAT, 1.1)).isEqualTo("1.1");
        assertThat(tsv(HiveType.DECIMAL, "0.00000010")).isEqualTo("0.00000010");
        assertThat(tsv(HiveType.TIMESTAMP, "2025-03-09 02:30:00")).isEqualTo("2025-03-09 02:30:00.0");
        assertThat(tsv(HiveType.TIMESTAMP, "2025-03-09 02:30:00.12")).isEqualTo("2025-03-09 02:30:00.12");
        assertThat(tsv(HiveType.BINARY, binary("41FF"), "convertBinaryArrayToString=false"))
                .isEqualTo("Qf8");
        assertThat(tsv(HiveType.DECIMAL, "10.00", "numberFormat=#.000")).isEqualTo("10.000");
        assertThat(tsv(HiveType.STRING, "a\r\nb", "escapeCRLF=true")).isEqualTo("a\\r\\nb");
        assertThat(tsv(HiveType.STRING, null, "nullemptystring=true")).isEmpty();
        assertThat(tsv(HiveType.STRING, "茶".repeat(100_000))).isEqualTo("茶".repeat(100_000));
    }

    @Test
    void binaryIsTextOnlyWhereThatLosesNothing() throws Exception {
        assertThat(tsv(HiveType.BINARY, binary("00FF80"))).isEqualTo("\\x00FF80");
        assertThat(tsv(HiveType.BINARY, binary("E88CB6EFBFBD"))).isEqualTo("茶\uFFFD");
        assertThat(tsv(HiveType.BINARY, binary("5C784646"))).isEqualTo("\\x5C784646");
        assertThat(tsv(HiveType.BINARY, binary("5C78797A"))).isEqualTo("\\xyz");
    }

    @ParameterizedTest
    @EnumSource
    void noTwoBinaryValuesLookAlike(OutputFormat format) throws Exception {
        List<Column> columns = List.of(new Column("b", HiveType.BINARY));
        List<String> printed = new ArrayList<>();
        for (String hex : List.of("FF", "80", "EFBFBD", "5C784646", "01", "5C7530303031", "0D", "0A", "0D0A")) {
            printed.add(
                    print(Screen.NONE, columns, RowBatch.ofRows(List.of(row(binary(hex)))), "outputformat=" + format));
        }
        assertThat(printed).doesNotHaveDuplicates();
    }

    @Test
    void aBadNumberPatternIsRefusedWhenItIsSet() {
        assertThatThrownBy(() -> settings("numberFormat=#.#.#")).isInstanceOf(ConfigException.class);
    }

    @Test
    void delimitedFormatsQuoteOnlyWhatAReaderWouldMisread() throws Exception {
        String[] values = {"x,y", "say \"hi\"", "l1\nl2", "\"q", "a\tb|"};
        assertThat(texts(values, "outputformat=csv2"))
                .isEqualTo("\"x,y\",\"say \"\"hi\"\"\",\"l1\nl2\",\"\"\"q\",a\tb|\n");
        assertThat(texts(values, "outputformat=tsv2")).isEqualTo("x,y\tsay \"hi\"\t\"l1\nl2\"\t\"\"\"q\"\t\"a\tb|\"\n");
        assertThat(texts(values, "outputformat=csv2", "quote=never")).isEqualTo(String.join(",", values) + "\n");
        assertThat(texts(new String[] {"a|", "|b", "c"}, "outputformat=dsv", "delimiterForDSV=||"))
                .isEqualTo("\"a|\"|||b||c\n");
        assertThat(texts(new String[] {"a", "b"}, "outputformat=csv")).isEqualTo("'a','b'\n");
    }

    @Test
    void jsonKeepsNullsBinaryAndNonFiniteNumbersExact() throws Exception {
        List<Column> columns = List.of(
                new Column("n", HiveType.STRING),
                new Column("s", HiveType.STRING),
                new Column("e", HiveType.STRING),
                new Column("b", HiveType.BINARY),
                new Column("d", HiveType.DOUBLE),
                new Column("m", HiveType.DECIMAL),
                new Column("t", HiveType.BOOLEAN));
        List<Object> values = row(null, "NULL", "", binary("00FF0A"), Double.NaN, "1.50", true);
        RowBatch rows = RowBatch.ofRows(List.of(values, values));
        String object = "{\"n\":null,\"s\":\"NULL\",\"e\":\"\",\"b\":\"AP8K\",\"d\":\"NaN\",\"m\":1.50,\"t\":true}";
        assertThat(print(Screen.NONE, columns, rows, "outputformat=jsonl")).isEqualTo((object + "\n").repeat(2));
        assertThat(print(Screen.NONE, columns, rows, "outputformat=json"))
                .isEqualTo("{\"resultset\":[" + object + "," + object + "]}\n");
    }

    @Test
    void aJsonParserReadsBackAnyText() throws Exception {
        String text = "\"\\/\b\f\n\r\t\0\u001B\u009B\u202E茶😀";
        for (Screen screen : List.of(Screen.NONE, TERMINAL)) {
            String json = print(screen, ID_AND_TEXT, RowBatch.ofRows(List.of(row(1, text))), "outputformat=jsonl");
            assertThat(new ObjectMapper().readTree(json).get("s").asString("")).isEqualTo(text);
        }
    }

    @Test
    void anXmlParserReadsBackMarkupAndLineBreaks() throws Exception {
        String text = "a\"b'<&>]]>\r\n\t茶";
        List<Column> columns = List.of(new Column("1 a", HiveType.STRING));
        RowBatch rows = RowBatch.ofRows(List.of(row(text)));
        assertThat(result(print(Screen.NONE, columns, rows, "outputformat=xmlattr"))
                        .getAttribute("_1_a"))
                .isEqualTo(text);
        assertThat(result(print(Screen.NONE, columns, rows, "outputformat=xmlelements"))
                        .getElementsByTagName("_1_a")
                        .item(0)
                        .getTextContent())
                .isEqualTo(text);
    }

    @Test
    void verticalAndMarkdown() throws Exception {
        RowBatch rows = RowBatch.ofRows(List.of(row(1, "a_b|*c*\n_d")));
        assertThat(print(Screen.NONE, ID_AND_TEXT, rows, "outputformat=vertical"))
                .isEqualTo("id  1\ns   a_b|*c*\n_d\n\n");
        assertThat(print(Screen.NONE, ID_AND_TEXT, rows, "outputformat=markdown"))
                .isEqualTo("| id | s |\n| ---: | --- |\n| 1 | a_b\\|\\*c\\*<br>\\_d |\n");
    }

    @ParameterizedTest
    @EnumSource
    void noControlCharacterReachesATerminal(OutputFormat format) throws Exception {
        List<Column> columns = List.of(new Column("a\u001B[2J", HiveType.STRING), new Column("b", HiveType.BINARY));
        RowBatch rows = RowBatch.ofRows(List.of(row("\u001B]0;x\u0007\r\u009B\u202E\u007F", binary("00FF1B"))));
        assertThat(print(TERMINAL, columns, rows, "outputformat=" + format))
                .containsAnyOf("x00", "AP8b")
                .matches("[ -~\\n\\t]+");
    }

    @ParameterizedTest
    @EnumSource
    void rowsAreWrittenAsTheyComeAndAFailedWriteIsReported(OutputFormat format) throws Exception {
        Settings settings = settings("outputformat=" + format, "incrementalBufferRows=3");
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Printers.create(settings, ID_AND_TEXT, Screen.NONE, out).print(THREE_ROWS);
        assertThat(out.toString(StandardCharsets.UTF_8)).contains("a longer value here");

        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        assertThatThrownBy(() -> Printers.create(settings, ID_AND_TEXT, Screen.NONE, closed)
                        .print(THREE_ROWS))
                .isInstanceOf(IOException.class);
    }

    private static Element result(String xml) throws Exception {
        return (Element) DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(xml.getBytes(StandardCharsets.UTF_8)))
                .getElementsByTagName("result")
                .item(0);
    }

    private static String tsv(HiveType type, Object value, String... extra) throws Exception {
        Settings settings = settings(extra).with(Setting.OUTPUT_FORMAT, "tsv2").with(Setting.SHOW_HEADER, "false");
        String line =
                print(settings, Screen.NONE, List.of(new Column("c", type)), RowBatch.ofRows(List.of(row(value))));
        return line.substring(0, line.length() - 1);
    }

    private static String texts(String[] values, String... settings) throws Exception {
        return print(
                settings(settings).with(Setting.SHOW_HEADER, "false"),
                Screen.NONE,
                Collections.nCopies(values.length, new Column("c", HiveType.STRING)),
                RowBatch.ofRows(List.of(List.of(values))));
    }

    private static String print(Screen screen, List<Column> columns, RowBatch rows, String... settings)
            throws Exception {
        return print(settings(settings), screen, columns, rows);
    }

    private static String print(Settings settings, Screen screen, List<Column> columns, RowBatch rows)
            throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ResultPrinter printer = Printers.create(settings, columns, screen, out);
        printer.print(rows);
        printer.finish();
        return out.toString(StandardCharsets.UTF_8);
    }

    private static Settings settings(String... assignments) throws ConfigException {
        Settings settings = Settings.DEFAULTS;
        for (String assignment : assignments) {
            String[] parts = assignment.split("=", 2);
            settings = settings.with(Setting.named(parts[0]), parts[1]);
        }
        return settings;
    }

    private static List<Object> row(Object... values) {
        return Arrays.asList(values);
    }

    /** A view into a larger array, as Thrift hands them over. */
    private static ByteBuffer binary(String hex) {
        return ByteBuffer.wrap(HexFormat.of().parseHex("EE" + hex + "EE"), 1, hex.length() / 2);
    }
}
