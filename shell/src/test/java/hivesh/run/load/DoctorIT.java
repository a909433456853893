package hivesh.run.load;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.testing.Hivesh;
import hivesh.testing.Hivesh.Result;
import hivesh.testing.Pty;
import hivesh.testing.TestServer;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The doctor, and the rescue of statements that meet the damage it finds. */
class DoctorIT {
    private static final TestServer SERVER = TestServer.shared();

    private final Hivesh hivesh =
            Hivesh.connected().withArguments(List.of("--outputformat=tsv2", "--showHeader=false"));

    @BeforeAll
    static void createDatabase() {
        SERVER.createDatabase("doctor");
    }

    @Test
    void retriesAReadOnMrOnlyWhereThatIsWantedAndNeverAWrite() throws IOException {
        damaged("rescued");
        SERVER.sql("create table doctor.copy (s string)");

        String query = "select count(s) from doctor.rescued;";
        Result refused = hivesh.run("-e", query);
        Result read = hivesh.run("--missing-partitions=skip", "-e", query + "set hive.execution.engine");
        Result write = hivesh.run("-e", "insert into table doctor.copy select s from doctor.rescued");

        assertThat(refused).returns(2, Result::exitCode).returns("", Result::out);
        assertThat(refused.err()).contains("no directory for d=gone, d=it%27s", "--missing-partitions=skip");
        try (Pty terminal = hivesh.terminal("--advice=off")) {
            terminal.await("> ")
                    .enter(query)
                    .await("contribute no rows")
                    .await("1 row")
                    .await("> ");
            terminal.enter("!export short.csv").await("--missing-partitions=skip");
        }
        assertThat(hivesh.home().resolve("short.csv")).doesNotExist();
        assertThat(read.lines()).containsExactly("11", "hive.execution.engine=tez");
        assertThat(read.err())
                .containsOnlyOnce("doctor.rescued has no directory for d=gone, d=it%27s")
                .contains("contribute no rows");
        assertThat(write.exitCode()).isEqualTo(2);
        assertThat(write.err())
                .contains(
                        "alter table `doctor`.`rescued` drop if exists partition (`d`='gone'), partition (`d`='it\\'s');");
        assertThat(SERVER.sql("select * from doctor.copy")).isEmpty();
    }

    @Test
    void reportsDamageAndRepairsItOnlyWhenConfirmed() throws IOException {
        damaged("sick");
        List<String> before = SERVER.sql("show partitions doctor.sick");

        Result report = doctor("doctor.sick", "--nulls", "s", "d");
        Result unconfirmed = doctor("doctor.sick", "--apply");

        assertThat(report.lines())
                .contains(
                        "  partitions  4",
                        "  codec       none",
                        "error: 2 missing partitions: d=gone, d=it%27s",
                        "error: 1 unregistered partition: d=stray",
                        "note: 1 empty partition: d=empty",
                        "warning: 12 small files, of 2 B on average",
                        "s, in 12 rows",
                        "  NULL        1 (8.3%)",
                        "  ''          2 (16.7%)",
                        "  'null'      1 (8.3%)",
                        "  'NULL'      0",
                        "  commonest   'a' (8), '' (2), NULL (1), 'null' (1)",
                        "  commonest   'full' (12)");
        assertThat(unconfirmed.exitCode()).isEqualTo(2);
        assertThat(unconfirmed.err()).contains("--yes");
        assertThat(doctor("doctor.sick", "--fail-on=error").exitCode()).isEqualTo(4);
        try (Pty terminal = hivesh.terminal()) {
            terminal.await("> ")
                    .enter("!doctor doctor.sick --apply")
                    .await("[y/N]")
                    .enter("n")
                    .await("Nothing was changed");
            terminal.await("> ").enter("!doctor doctor.sick --apply").await("[y/N]");
            Path restored = Files.createDirectory(hivesh.home().resolve("sick/d=gone"));
            terminal.enter("y").await("has changed since it was examined");
            Files.delete(restored);
        }
        assertThat(SERVER.sql("show partitions doctor.sick")).isEqualTo(before);

        try (Pty terminal = subcommand().terminal("doctor.sick", "--apply")) {
            assertThat(terminal.await("[y/N]").enter("y").awaitExit()).isZero();
        }
        assertThat(SERVER.sql("show partitions doctor.sick")).containsExactly("d=empty", "d=full", "d=stray");
        assertThat(doctor("doctor.sick").lines()).noneMatch(line -> line.startsWith("error") || line.contains("stale"));
    }

    @Test
    void seesFilesThatChangedBehindHivesBack() throws IOException {
        Path directory = Files.createDirectories(hivesh.home().resolve("flat"));
        Files.writeString(directory.resolve("a.txt"), "a\n");
        SERVER.sql(
                "create external table doctor.flat (s string) location 'file:" + directory + "'",
                "analyze table doctor.flat compute statistics");
        assertThat(doctor("doctor.flat").lines()).contains("No problems found.");

        try (RandomAccessFile large =
                new RandomAccessFile(directory.resolve("b.gz").toFile(), "rw")) {
            large.setLength(300L << 20);
        }

        assertThat(doctor("doctor.flat").out())
                .contains(
                        "codec       gzip, none",
                        "unsplittable files of up to 300 MB",
                        "stale statistics: they say 2 bytes",
                        "analyze table `doctor`.`flat` compute statistics;");
        assertThat(doctor("doctor.flt").err()).contains("did you mean flat?");
    }

    @Test
    void dropsOnlyWhatIsGoneAmongAwkwardPartitions() throws IOException {
        Path root = purging("awkward", "p string");
        SERVER.sql("alter table doctor.awkward add partition (p='0gone') partition (p='a') location 'file:" + root
                + "/p=b/v2' partition (p='colon') location 'file:" + root + "-at/10:00' partition (p='x\u2028y')");
        Files.delete(root.resolve("p=0gone"));
        List<Path> files = List.of(
                hivesh.write("awkward/p=b/v2/0", "a\n"),
                hivesh.write("awkward-at/10:00/0", "b\n"),
                hivesh.write("awkward/p=x\u2028y/0", "c\n"));

        Result repair = doctor("doctor.awkward", "--apply", "--yes");

        assertThat(repair.out())
                .contains("error: 1 missing partition: p=0gone\n", "files       3,")
                .doesNotContain("unregistered");
        assertThat(SERVER.sql("show partitions doctor.awkward")).containsExactly("p=a", "p=colon", "p=x\u2028y");
        assertThat(files).allSatisfy(file -> assertThat(file).exists());
    }

    @Test
    void addsTheDirectoriesThatHiveAcceptsAndNamesTheOthers() throws IOException {
        purging("typed", "m int");
        for (String name : List.of("m=1", "m=02", "m=3", "m=03", "m=tmp", "m=__HIVE_DEFAULT_PARTITION__")) {
            hivesh.write("typed/" + name + "/0", name + "\n");
        }

        Result repair = doctor("doctor.typed", "--apply", "--yes", "--fail-on=error");

        assertThat(repair.out())
                .contains("4 unregistrable partitions: m=03, m=3, m=__HIVE_DEFAULT_PARTITION__, m=tmp\n");
        assertThat(repair.exitCode()).as(repair.err()).isEqualTo(4);
        assertThat(SERVER.sql("select m, s from doctor.typed")).containsExactlyInAnyOrder("1\tm=1", "2\tm=02");
    }

    @Test
    void makesAManagedTablesDirectoryAgainAndGoesOnAfterAView() {
        SERVER.sandbox();
        SERVER.sql(
                "use doctor",
                "create transactional table acid (s string) partitioned by (p int) stored as orc",
                "create view seen as select 1",
                "insert into acid values ('lost', 1), ('kept', 2)",
                "dfs -rm -r " + SERVER.sandbox().folder() + "/data/warehouse/doctor.db/acid/p=1");

        Result repair = doctor("doctor.seen", "doctor.acid", "--apply", "--yes");

        assertThat(repair.exitCode()).isEqualTo(2);
        assertThat(repair.err()).contains("doctor.seen is a view");
        assertThat(repair.out())
                .contains("1 missing partition: p=1", "dfs -mkdir")
                .doesNotContain(" drop ");
        assertThat(SERVER.sql("select count(*) from doctor.acid")).containsExactly("1");
        assertThat(SERVER.sql("select max(upper(s)) from doctor.acid")).containsExactly("KEPT");
    }

    private Path purging(String table, String partitionColumn) {
        Path root = hivesh.home().resolve(table);
        SERVER.sql("create external table doctor." + table + " (s string) partitioned by (" + partitionColumn
                + ") location 'file:" + root + "' tblproperties ('external.table.purge'='true')");
        return root;
    }

    /** Four partitions, of which two have no directory and one no files, and a directory that is no partition. */
    private void damaged(String table) throws IOException {
        Path root = Files.createDirectories(hivesh.home().resolve(table));
        SERVER.sql(
                "create external table doctor." + table + " (s string) partitioned by (d string) location 'file:" + root
                        + "'",
                "alter table doctor." + table
                        + " add partition (d='full') partition (d='empty') partition (d='gone') partition (d=\"it's\")");
        List<String> values = List.of("\\N", "", "", "null");
        for (int i = 0; i < 12; i++) {
            Files.writeString(root.resolve("d=full/" + i), (i < values.size() ? values.get(i) : "a") + "\n");
        }
        Files.delete(root.resolve("d=gone"));
        Files.delete(root.resolve("d=it%27s"));
        Files.writeString(Files.createDirectory(root.resolve("d=stray")).resolve("0"), "b\n");
    }

    private Result doctor(String... arguments) {
        return subcommand().run(arguments);
    }

    private Hivesh subcommand() {
        return Hivesh.in(hivesh.home()).withArguments(List.of("doctor")).withArguments(SERVER.arguments(SERVER.url()));
    }
}
