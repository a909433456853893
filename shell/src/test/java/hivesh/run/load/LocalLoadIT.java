package hivesh.run.load;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.testing.ClientMachine;
import hivesh.testing.Hivesh;
import hivesh.testing.Hivesh.Result;
import hivesh.testing.Pty;
import hivesh.testing.Running;
import hivesh.testing.TestServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class LocalLoadIT {
    private static final String DATABASE = "local_load";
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
    void loadsTheServersFileOnMrAndLeavesTheSessionOnTez() throws IOException {
        Files.writeString(client.path("theirs.txt"), "1\ta\n");
        // A load without its partition becomes a job, whose log tells the engine.
        sql("create table switched (n int) partitioned by (p string) row format delimited fields terminated by '\\t'");
        Assumptions.assumeTrue(SERVER.majorVersion() >= 3, "a load becomes a job only from Hive 3 on");
        String load = "load data local inpath '" + client.path("theirs.txt") + "' into table switched;";

        Result switched = run(
                "--verbose",
                "--force",
                "-e",
                load + "load data local inpath 'nowhere' into table switched;" + "set hive.execution.engine");
        Result kept = run("--verbose", "--load-engine=keep", "-e", load);

        assertThat(switched.out()).isEqualTo("hive.execution.engine=tez\n");
        assertThat(switched.err())
                .contains(
                        "Loading on MR; the session stays on Tez.",
                        "MapReduce Jobs Launched",
                        "no file matches nowhere on this machine or on the server");
        assertThat(kept.err()).doesNotContain("Loading on MR", "MapReduce Jobs Launched");
        assertThat(sql("select * from switched")).containsExactly("1\ta", "1\ta");
    }

    @Test
    void readsOverSqlExactlyAsIfTheServerHadLoadedTheFiles() throws IOException {
        Path first = client.write("my data/a.txt", "名称\t值\r\n汽车\t1\r\n\r\n\\N\n金融\t2".getBytes("GBK"));
        client.write("my data/b.txt", "head\n\nx\002n\t3\ry\t'4\\\n\n");
        client.write("my data/it's c.txt", "head\nz\t5\n");
        client.write("my data/empty.txt", "");
        client.write("my data/_SUCCESS", "head\nhidden\n");
        String definition =
                " (a string, b string) partitioned by (p string) row format delimited fields terminated by '\\t'"
                        + " tblproperties ('skip.header.line.count'='1', 'serialization.encoding'='GBK')";
        sql(
                "create table sent" + definition,
                "create table own" + definition,
                "load data local inpath '" + client.write("old.txt", "head\nold\n")
                        + "' into table sent partition (p='x')",
                "load data local inpath '" + first.getParent() + "' into table own partition (p='x')");

        Result result = run(
                "--upload=sql",
                "--hivevar",
                "dir=my data",
                "--hiveconf",
                "hive.exec.compress.output=true",
                "-e",
                "load data local inpath '~/${dir}' overwrite into table sent partition (p='x'); show tables like 'hivesh*'");

        assertThat(result.lines()).isEmpty();
        assertThat(sql("select * from sent"))
                .contains("汽车\t1\tx")
                .containsExactlyInAnyOrderElementsOf(sql("select * from own"));
        assertThat(location("sent").resolve("p=x/b.txt")).hasSameBinaryContentAs(first.resolveSibling("b.txt"));
        assertThat(staging.left()).isEmpty();
    }

    @Test
    void sendsALargeFileInPiecesAndStagesItAsOne() throws IOException {
        Path source = client.write("large.txt", noise(7));
        sql("create table large (line string)");
        // In local mode on older servers, Tez's reducer waits for ever for a shuffle of this size.
        String engine = SERVER.majorVersion() >= 4 ? "tez" : "mr";

        assertThat(run(
                                "--upload=sql",
                                "--hiveconf",
                                "hive.execution.engine=" + engine,
                                "--hiveconf",
                                "mapreduce.job.reduces=3",
                                "-e",
                                "load data local inpath 'l*.tx?' into table large")
                        .lines())
                .isEmpty();

        assertThat(location("large").resolve("large.txt")).hasSameBinaryContentAs(source);
    }

    @Test
    void refusesWhatItCannotSendBeforeSendingAnything() throws IOException {
        client.write("a.txt", "1\n");
        client.write("a.gz", "1\n");
        client.write("wide.txt", "1\n".getBytes(StandardCharsets.UTF_16));
        client.write("tree/deep/a.txt", "1\n");
        try (RandomAccessFile huge =
                new RandomAccessFile(client.write("huge.txt", "").toFile(), "rw")) {
            huge.setLength(129L << 20);
        }
        sql("create table refused (n int)", "create table columnar (n int) stored as orc");

        Result result = run(
                "--force",
                "-e",
                Stream.of("a.txt", "a.gz", "wide.txt", "huge.txt", "tree")
                                .map(file -> "load data local inpath '" + file + "' into table refused;")
                                .collect(Collectors.joining())
                        + "load data local inpath 'a.txt' into table columnar; load data local inpath 'a.txt' into table absent; add jar a.gz");

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err())
                .containsSubsequence(
                        "server's logs",
                        "--upload=sql",
                        "a.gz is compressed",
                        "wide.txt has NUL bytes",
                        "more than the 128 MB",
                        "deep is not a plain file",
                        "columnar is not stored as such",
                        "absent",
                        "ADD JAR reads the server's disk",
                        "hdfs dfs -put a.gz")
                .doesNotContain("Sending");
        assertThat(sql("select * from refused")).isEmpty();
    }

    @Test
    void neverGuessesBetweenTwoFilesOfOneName() throws IOException {
        Path mine = client.write("both.txt", "1\n");
        Path theirs = Files.writeString(client.path("both.txt"), "2\n");
        FileTime time = FileTime.fromMillis(1_700_000_000_123L);
        for (Path file : List.of(mine, theirs)) {
            Files.getFileAttributeView(file, BasicFileAttributeView.class).setTimes(time, time, null);
        }
        client.write("copy.txt", "3\n");
        Files.writeString(client.path("copy.txt"), "3\n");
        sql("create table chosen (n int)");
        String load = "load data local inpath '" + theirs + "' into table chosen;\n";

        Result result = run(
                "--force",
                "--upload=sql",
                "-e",
                load + load.replace("both", "copy") + "select * from chosen;\n" + "!set local-files client\n" + load
                        + "!set local-files server\n" + load);

        assertThat(result.err()).containsOnlyOnce("--local-files=client|server");
        assertThat(result.out()).isEqualTo("3\n");
        assertThat(sql("select * from chosen")).containsExactlyInAnyOrder("1", "2", "3");
    }

    @Test
    void sendsNothingWhereTheServerSharesTheDisk() throws IOException {
        Hivesh beside = Hivesh.connected();
        Path source = beside.write("near by/x.txt", "5\n");
        sql("create table shared (n int)");

        beside.write("f.txt", "");

        Result result = beside.run(
                "-e",
                "use " + DATABASE + "; load data local inpath 'near by' into table shared;" + "load data local inpath '"
                        + source + "' into table shared; add file f.txt");

        assertThat(result.lines()).isEmpty();
        assertThat(result.err()).doesNotContain("Sending");
        assertThat(sql("select * from shared")).containsExactly("5", "5");
        assertThat(source).hasContent("5");
    }

    @Test
    void asksAtThePromptAndTidiesUpAfterCtrlC() throws IOException {
        client.write("slow.txt", noise(30));
        sql(
                "create table untouched (line string)",
                "load data local inpath '" + client.write("old.txt", "old\n") + "' into table untouched");
        String load = "load data local inpath 'slow.txt' overwrite into table untouched;";

        try (Pty terminal = client.hivesh().terminal()) {
            terminal.await("> ")
                    .enter(load)
                    .await("[y/N]")
                    .enter("n")
                    .await("nothing was sent")
                    .await("> ");
            terminal.enter(load)
                    .await("[y/N]")
                    .enter("y")
                    .await("Upload [==")
                    .send(Pty.CTRL_C)
                    .await("Cancelled")
                    .await("> ");

            assertThat(staging.left()).isEmpty();
            terminal.enter("set hive.execution.engine;").await("hive.execution.engine=tez");
        }
        assertThat(sql("select * from untouched")).containsExactly("old");
    }

    @Test
    void stagesAnyFormatThroughHdfsWhereOnlyTheOwnerCanLook() throws IOException {
        Path modes = client.hivesh().home().resolve("modes");
        client.withHadoop(
                "hdfs",
                "for last; do :; done; case $1 in -put) stat -c %a \"$(echo \"$last\" | sed 's/^file://; s,/files.*,,')\" >>'"
                        + modes + "';; esac");
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write("1\n".getBytes(StandardCharsets.UTF_8));
        }
        Path source = client.write("in/a/100% b.gz", packed.toByteArray());
        client.write("in/a/same.txt", "2\n");
        client.write("in/b/same.txt", "3\n");
        sql("create table staged (n int) partitioned by (p int)");

        Result result = run("-e", "load data local inpath 'in/{a,b}/*' overwrite into table staged partition (p=1)");

        assertThat(result.lines()).isEmpty();
        assertThat(sql("select n from staged")).containsExactlyInAnyOrder("1", "2", "3");
        assertThat(Files.readAllLines(modes)).containsExactly("700", "700");
        assertThat(source).hasBinaryContent(packed.toByteArray());
        assertThat(staging.left()).isEmpty();
    }

    @Test
    void addsAJarThroughHadoopAndRemovesItWithTheSession() throws IOException {
        client.withHadoop("hadoop", "");
        ByteArrayOutputStream jar = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(jar)) {
            out.putNextEntry(new ZipEntry("note.txt"));
        }
        client.write("lib/udf.jar", jar.toByteArray());

        Result result = run(
                "-e",
                "add jar lib/udf.jar; list jars; select count(*) from (select explode(array(1, 2))) t; delete jar lib/udf.jar; list jars");

        assertThat(result.lines()).hasSize(2).endsWith("2").first().asString().endsWith("/files/udf.jar");
        assertThat(staging.left()).isEmpty();
    }

    @Test
    @Tag("slow")
    void leavesNoStagingWhenHdfsFailsOrIsInterrupted() throws Exception {
        client.write("a.txt", "1\n");
        sql("create table spared (n int) stored as orc");
        String load = "load data local inpath 'a.txt' overwrite into table spared";

        client.withHadoop("hdfs", "");
        assertThat(run("-e", load).err()).contains("file format");
        client.withHadoop("hdfs", "case $1 in -put) echo 'put: quota exceeded' >&2; exit 1;; esac");
        assertThat(run("-e", load).err()).contains("hdfs dfs -put failed: put: quota exceeded");
        client.withHadoop("hdfs", "case $1 in -put) exec sleep 100;; esac");
        try (Running running = client.hivesh().start("-e", load)) {
            assertThat(running.awaitErr("Sending").signal("TERM").await().exitCode())
                    .isNotZero();
        }

        assertThat(staging.left()).isEmpty();
    }

    @Test
    void passesOverACommandThatReachesAnotherFileSystem() throws IOException {
        client.withHadoop("hdfs", "exit 0").write("a.txt", "1\n");
        sql("create table elsewhere (n int)");

        assertThat(run("-e", "load data local inpath 'a.txt' into table elsewhere")
                        .err())
                .contains("the server does not see what hdfs dfs writes", "--upload=sql");
    }

    @Test
    @Tag("slow")
    void loadsOverSqlOnMrIntoBucketsAndFromAnEmptyFile() throws IOException {
        client.write("a/x.txt", "1\n2\n");
        client.write("b/x.txt", "3\n4\n");
        client.write("empty.txt", "");
        sql("create table twice (n int)", "create table buckets (n int) clustered by (n) into 2 buckets");
        Assumptions.assumeTrue(SERVER.majorVersion() >= 3, "a load becomes a job only from Hive 3 on");

        Result result = run(
                "--upload=sql",
                "-e",
                "load data local inpath 'a' into table buckets; select sum(n) from buckets;"
                        + "load data local inpath 'a' into table twice; load data local inpath 'empty.txt' overwrite into table twice;"
                        + "set hive.execution.engine=mr; load data local inpath '?/x.txt' into table twice; select sum(n) from twice");

        assertThat(result.lines()).containsExactly("3", "10");
    }

    /** Lines that hardly compress, so that they need several pieces. */
    private static byte[] noise(int megabytes) {
        byte[] bytes = new byte[megabytes << 20];
        new Random(1).nextBytes(bytes);
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = bytes[i] == 0 || i == bytes.length - 1 ? (byte) '\n' : bytes[i];
        }
        return bytes;
    }

    private Result run(String... arguments) {
        return client.hivesh().run(arguments);
    }

    private static Path location(String table) {
        String row = sql("show table extended like '" + table + "'").stream()
                .filter(line -> line.startsWith("location:"))
                .findFirst()
                .orElseThrow();
        return Path.of(row.substring("location:file:".length()));
    }

    private static List<String> sql(String... statements) {
        return SERVER.sql(Stream.concat(Stream.of("use " + DATABASE), Stream.of(statements))
                .toArray(String[]::new));
    }
}
