package hivesh.run.load;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.testing.ClientMachine;
import hivesh.testing.Hivesh;
import hivesh.testing.Hivesh.Result;
import hivesh.testing.TestServer;
import java.io.IOException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ImportIT {
    private static final String DATABASE = "imports";
    private static final TestServer SERVER = TestServer.shared();

    private final Staging staging = new Staging(SERVER);
    private ClientMachine client;

    @BeforeAll
    static void createDatabase() {
        SERVER.createDatabase(DATABASE);
    }

    @BeforeEach
    void createClient() throws IOException {
        client = ClientMachine.connectedTo(SERVER, DATABASE);
    }

    @Test
    void fillsATypedPartitionedTableByHeaderOverSql() throws IOException {
        SERVER.sql(
                "create table imports.orders (order_id bigint, note string, price decimal(6,2), paid boolean, due date,"
                        + " seen timestamp, extra int, tags array<string>) partitioned by (region string) stored as parquet");
        client.write(
                "sent file.csv",
                "\uFEFFRegion;Order ID;Note;Price;Paid;Due;Seen\r\n"
                        + "east;1;\"two\nlines; \"\"quoted\"\" \\ \001\002n ${x}\";12.5;TRUE;2026/5/7;2026-05-17T08:30\r\n;;;;;;\r\nwest;2;;;;;\r\n");

        Result result = client.hivesh().run("--upload=sql", "-e", "!import 'sent file.csv' orders");

        assertThat(result.lines()).isEmpty();
        assertThat(result.err()).contains("so NULL: extra, tags", "Imported 2 rows into imports.orders.");
        assertThat(SERVER.sql("select * from imports.orders"))
                .containsExactlyInAnyOrder(
                        "1\ttwo\nlines; \"quoted\" \\ \001\002n ${x}\t12.50\ttrue\t2026-05-07\t2026-05-17 08:30:00.0\tNULL\tNULL\teast",
                        "2\t\tNULL\tNULL\tNULL\tNULL\tNULL\tNULL\twest");
        assertThat(staging.left()).isEmpty();
    }

    @Test
    void makesATableOfStringsThroughHdfs() throws IOException {
        client.withHadoop("hdfs", "").write("cars.tsv", "Zip Code\t名称\tselect\n007\t汽车\tNULL\n".getBytes("GBK"));

        Result result = client.hivesh()
                .run(
                        "--encoding=GBK",
                        "--showHeader=true",
                        "-e",
                        "!import cars.tsv cars\nselect zip_code, `名称`, `select` from cars");

        assertThat(result.lines()).containsExactly("zip_code\t名称\tselect", "007\t汽车\tNULL");
        assertThat(result.err()).contains("to the server's file system", "the new table imports.cars");
    }

    @Test
    void needsNoRouteWhereTheServerSharesTheDisk() throws IOException {
        Hivesh beside = Hivesh.connected();
        beside.write("a.csv", "n\n1\n");

        assertThat(beside.run("-e", "!import a.csv imports.near").lines()).isEmpty();
        assertThat(SERVER.sql("select * from imports.near")).containsExactly("1");
    }

    @Test
    void namesABadRowAndLoadsNothing() throws IOException {
        SERVER.sql(
                "create table imports.plain (n int, s string) row format delimited fields terminated by '\\t'",
                "create table imports.headed (n int, s string) tblproperties ('skip.header.line.count'='1')");
        client.write("type.csv", "n,s\n1,a\n\nx,b\n");
        client.write("tab.csv", "n,s\n1,a\tb\n");
        client.write("shape.csv", "n,s\n1,a\n2,b,c\n");

        Result result = client.hivesh()
                .run(
                        "--upload=sql",
                        "--force",
                        "-e",
                        "!import type.csv plain\n!import tab.csv plain\n!import shape.csv fresh\n!import tab.csv headed\n!import none.csv plain");

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err())
                .containsSubsequence(
                        "type.csv:4: 'x' in n is not a whole number",
                        "tab.csv:2: 'a\\tb' in s has the table's field separator",
                        "shape.csv:3: this row has 3 fields",
                        "would skip imported rows",
                        "none.csv: no such file");
        assertThat(SERVER.sql("select * from imports.plain")).isEmpty();
        assertThat(SERVER.sql("show tables in imports")).doesNotContain("fresh");
    }
}
