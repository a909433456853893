package hivesh.load.csv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hivesh.catalog.Field;
import hivesh.catalog.Table;
import hivesh.session.Cancellation;
import hivesh.sql.syntax.TableName;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImportTest {
    private static final TableName NAME = new TableName("d", "t");

    @TempDir
    Path directory;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,name\n1,汽车\n",
                "\uFEFFid,name\r\n1,汽车",
                "id;name\r1;汽车\r",
                "id\tname\n1\t汽车\n",
                "id|name\n1|汽车\n",
                "id, name\n1, \"汽车\"\n",
                "row_number,id,name\n9,1,汽车\n",
                "sep=;\nid;name\n1;汽车\n",
                "\n,\n\"ID\",Name \n\n\"1\",\"汽车\"\n,\n",
                "id,name,,\n 1 ,汽车,,\n"
            })
    void readsEveryWayOfSavingAlike(String text) throws Exception {
        assertThat(rows(text.getBytes(StandardCharsets.UTF_8), "int")).isEqualTo("/1/汽车\n");
    }

    @Test
    void followsAByteOrderMarkAndNamesTheLineOfAWrongEncoding() throws Exception {
        assertThat(rows("id,name\n1,汽车".getBytes(StandardCharsets.UTF_16), "int"))
                .isEqualTo("/1/汽车\n");
        assertThatThrownBy(() -> rows("id,name\n1,a\n2,汽车".getBytes("GBK"), "int"))
                .hasMessageContainingAll("csv:3:", "--encoding");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "tinyint|-128|-128",
                "int|+5.0|5",
                "decimal(4,2)|1.5e1|15",
                "decimal(2,2)|0|0",
                "boolean|No|false",
                "int|NULL|''",
                "date|2026/1/2 00:00|2026-01-02",
                "timestamp|2026-01-02T3:04:05.06|2026-01-02 03:04:05.06",
                "varchar(1)|😀|😀",
                "float|0.1|0.1",
                "double|0.10000000000000001|0.10000000000000001",
                "double|-0.0|-0.0"
            })
    void writesAValueAsHiveReadsIt(String type, String cell, String expected) throws Exception {
        assertThat(rows(("id\tname\n" + cell + "\tx").getBytes(StandardCharsets.UTF_8), type))
                .isEqualTo("/" + expected + "/x\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "tinyint|128|out of range",
                "int|1.000|not a whole number",
                "double|1,5|not a number",
                "float|1e39|out of range",
                "float|16777217|would be rounded",
                "double|9007199254740993|would be rounded",
                "double|1e-400|would be rounded",
                "decimal(4,2)|1.234|more decimals",
                "decimal(4,2)|100|out of range",
                "date|01/02/2026|year first",
                "date|2026-02-30|not in the calendar",
                "date|2026-01-01 08:00|time of day",
                "char(2)|abc|too long",
                "boolean|2|neither"
            })
    void refusesAValueThatHiveWouldChange(String type, String cell, String reason) {
        assertThatThrownBy(() -> rows(("id\tname\n" + cell + "\tx").getBytes(StandardCharsets.UTF_8), type))
                .hasMessageContainingAll("csv:2:", cell, reason);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "id,name/1,\"a/b\"/2|:4: this row has 1 field", "id,name/1,a/2,\"b/3,c|:3: a quote is not closed",
                        "id,nmae/1,a|did you mean name?",
                "id,ID/1,2|id twice", "Sales 2026/id,name|The first row must be the header", "/|the file is empty"
            })
    void namesWhatIsWrongWithTheFile(String lines, String message) {
        assertThatThrownBy(() -> rows(lines.replace('/', '\n').getBytes(StandardCharsets.UTF_8), "int"))
                .hasMessageContaining(message);
    }

    @Test
    void keepsARowOfQuotedOrBlankValues() throws Exception {
        assertThat(rows("a.csv", "s\n\"\"\n \n\na\n", Optional.empty())).isEqualTo("/\n/ \n/a\n");
        assertThat(rows("a.csv", "s,t\n\"\",\n,\n \n", Optional.empty())).isEqualTo("//\n");
        assertThat(rows("a.tsv", "s\na,\n", Optional.empty())).isEqualTo("/a,\n");
    }

    @Test
    void aNewTableDoesNotTakeARowOfDataForItsHeader() throws Exception {
        assertThatThrownBy(() -> rows("a.csv", "2026-05-17,tea\n", Optional.empty()))
                .hasMessageContaining("must be the header");
        assertThat(rows("a.csv", "region,2026\neast,1\n", Optional.empty())).isEqualTo("/east/1\n");
    }

    @Test
    void neverGuessesAColumn() throws Exception {
        assertThat(rows("a.csv", "C#,C\n1,2\n", Optional.empty(), "c#")).isEqualTo("/2\n");
        List<Field> alike = List.of(new Field("a_bc", "string"), new Field("ab_c", "string"));
        assertThatThrownBy(() ->
                        rows("a.csv", "ABC\n1\n", Optional.of(new Table(NAME, alike, List.of(), Map.of(), Map.of()))))
                .hasMessageContaining("could be any of");
    }

    @ParameterizedTest
    @CsvSource({"string,''", "string,__HIVE_DEFAULT_PARTITION__", "varchar(9),'east '", "string,a\tb", "boolean,NULL"})
    void refusesWhatCannotNameAPartition(String type, String value) {
        Table table =
                new Table(NAME, List.of(new Field("id", "int")), List.of(new Field("p", type)), Map.of(), Map.of());
        assertThatThrownBy(() -> rows("a.csv", "id,p\n1," + value, Optional.of(table)))
                .hasMessageContainingAll("csv:2:", "cannot name a partition");
    }

    @Test
    void refusesATableThatLivesInAnotherSystem() {
        Table table = new Table(
                NAME, List.of(new Field("id", "int")), List.of(), Map.of(), Map.of("storage_handler", "a.Handler"));
        assertThatThrownBy(() -> rows("a.csv", "id\n1", Optional.of(table))).hasMessageContaining("another system");
    }

    private String rows(String name, String text, Optional<Table> table, String... skipped) throws Exception {
        return rows(Files.writeString(directory.resolve(name), text), table, skipped);
    }

    private String rows(byte[] file, String idType) throws Exception {
        Table table = new Table(
                NAME, List.of(new Field("id", idType), new Field("name", "string")), List.of(), Map.of(), Map.of());
        return rows(Files.write(directory.resolve("a.csv"), file), Optional.of(table), "Row Number");
    }

    private static String rows(Path file, Optional<Table> table, String... skipped) throws Exception {
        StringWriter out = new StringWriter();
        try (CsvFile csv = CsvFile.open(file, StandardCharsets.UTF_8)) {
            new Import(csv, NAME, table, List.of(skipped)).write(out, Cancellation.NEVER);
        }
        return out.toString().replaceAll("(?m)^\\d+", "").replace('\001', '/');
    }
}
