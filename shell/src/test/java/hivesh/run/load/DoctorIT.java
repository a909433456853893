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
    void retriesAReadOnMrButNeverAWrite() throws IOException {
        damaged("rescued");
        SERVER.sql("create table doctor.copy (s string)");

        Result read = hivesh.run("-e", "select count(s) from doctor.rescued; set hive.execution.engine");
        Result write = hivesh.run("-e", "insert into table doctor.copy select s from doctor.rescued");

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
