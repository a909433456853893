package hivesh.run.load;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.proxy.Fault;
import hivesh.proxy.FaultProxy;
import hivesh.testing.Await;
import hivesh.testing.ClientMachine;
import hivesh.testing.Hivesh;
import hivesh.testing.Hivesh.Result;
import hivesh.testing.Running;
import hivesh.testing.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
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
        assertThat(result.err())
                .contains("so NULL: extra, tags", "Imported 2 rows into imports.orders.")
                .doesNotContain("affected");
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
        assertThat(result.err())
                .contains(
                        "to the server's file system",
                        "the new table imports.cars",
                        "as text; cells with one of them: 1");
    }

    @Test
    void needsNoRouteWhereTheServerSharesTheDisk() throws IOException {
        Hivesh beside = Hivesh.connected();
        beside.write("${env:HOME}.csv", "${env:HOME}\n${env:HOME}\n\"\"\n");

        assertThat(beside.run("--unbound-variables=send", "-e", "!import ${env:HOME}.csv imports.near")
                        .lines())
                .isEmpty();
        assertThat(SERVER.sql("select env_home from imports.near")).containsExactly("${env:HOME}", "");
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
                        "tab.csv:2: 'a\\tb' in s would not read back the same",
                        "shape.csv:3: this row has 3 fields",
                        "would skip imported rows",
                        "none.csv: no such file");
        assertThat(SERVER.sql("select * from imports.plain")).isEmpty();
        assertThat(SERVER.sql("show tables in imports")).doesNotContain("fresh");
    }

    @Test
    @Tag("slow")
    void refusesWhatATablesStorageWouldChange() throws IOException {
        record Case(String name, String definition, String value) {}
        String serde = "string) row format serde 'org.apache.hadoop.hive.serde2.";
        List<Case> cases = List.of(
                new Case("opencsv", serde + "OpenCSVSerde'", "C:\\temp"),
                new Case("multi", serde + "MultiDelimitSerDe' with serdeproperties ('field.delim'='||')", "a||b"),
                new Case("marker", "string) partitioned by (p int) stored as textfile", "\\N"),
                new Case("own_marker", "string) tblproperties ('serialization.null.format'=' ')", " "),
                new Case("regex", serde + "RegexSerDe' with serdeproperties ('input.regex'='(.*) (.*)')", "a"),
                new Case("millis", "timestamp) stored as avro", "2026-05-17 08:30:00.123456789"));
        Hivesh beside = Hivesh.connected();
        StringBuilder script = new StringBuilder("use imports;\n");
        for (Case each : cases) {
            beside.write(each.name(), "n,s,p\n1,,1\n2," + each.value() + ",1\n");
            script.append("create table %s (n int, s %s;\n!import %1$s %1$s%s\n"
                    .formatted(each.name(), each.definition(), each.name().equals("marker") ? "" : " --skip p"));
        }

        Result result = beside.run("--force", "-e", script.toString());

        assertThat(result.err())
                .containsSubsequence(
                        "opencsv:3: 'C:\\\\temp' in s would not read back",
                        "multi:3: 'a||b' in s would not read back",
                        "marker:3: '\\\\N' in s would not read back",
                        "own_marker:3: ' ' in s would not read back",
                        "a trial of the rows in a table stored like imports.regex failed",
                        "millis:3: '2026-05-17 08:30:00.123456789' in s would not read back");
        for (Case each : cases) {
            assertThat(SERVER.sql("select * from imports." + each.name())).isEmpty();
        }
    }

    @Test
    void keepsItsStagingWhileTheInsertMayBeRunning() throws IOException {
        SERVER.sql("create table imports.unknown (n int) stored as orc");
        try (FaultProxy proxy = new FaultProxy(SERVER.url())) {
            Hivesh hivesh = Hivesh.create().withArguments(SERVER.arguments(proxy.url()));
            hivesh.write("a.csv", "n\n1\n");
            proxy.inject(Fault.LOSE_ANSWER, "cells as v");

            Result result = hivesh.run("--survive=all", "-e", "!import a.csv imports.unknown");

            assertThat(result.exitCode()).as(result.err()).isEqualTo(3);
            assertThat(result.err()).contains("outcome unknown");
            assertThat(proxy.count("drop table")).isZero();
        }
    }

    @Test
    void leavesNoRowsOnDiskWhenItIsKilledOnAFrozenLink() throws Exception {
        try (FaultProxy proxy = new FaultProxy(SERVER.url())) {
            Hivesh hivesh = Hivesh.create().withArguments(SERVER.arguments(proxy.url()));
            Path temporary = Files.createDirectory(hivesh.home().resolve("temporary"));
            hivesh.write("a.csv", "n\n1\n");
            proxy.inject(Fault.FREEZE, "cells as v");
            try (Running running = hivesh.withEnv("HIVESH_JAVA_OPTS", "-Djava.io.tmpdir=" + temporary)
                    .start("-e", "!import a.csv imports.frozen")) {
                Await.until(Duration.ofMinutes(2), running::err, proxy::hasStruck);
                running.signal("KILL").await();
            }
            assertThat(temporary).isEmptyDirectory();
        }
    }
}
