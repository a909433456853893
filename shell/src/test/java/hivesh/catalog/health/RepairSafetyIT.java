package hivesh.catalog.health;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hivesh.advice.JdbcQueries;
import hivesh.catalog.Catalog;
import hivesh.catalog.Lookup;
import hivesh.catalog.Partition;
import hivesh.catalog.Survey;
import hivesh.catalog.Table;
import hivesh.session.Queries;
import hivesh.session.Rows;
import hivesh.session.SessionException;
import hivesh.session.SessionException.Kind;
import hivesh.sql.syntax.TableName;
import hivesh.testing.TestServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real purging table whose partition {@code p=a} is gone, with a fault put in at one exact statement. */
class RepairSafetyIT {
    private static final TableName NAME = TableName.ofDotted("repair_safety.t");
    private static final Partition GONE = new Partition("p=a");
    private static final List<String> ALL = List.of("p=a", "p=b", "p=c", "p=d", "p=e", "p=f");

    private static JdbcQueries server;

    @TempDir
    private Path root;

    @BeforeAll
    static void connect() throws SQLException, SessionException {
        TestServer.shared().createDatabase(NAME.database());
        server = new JdbcQueries();
        server.query("use " + NAME.database());
    }

    @AfterAll
    static void disconnect() throws SQLException {
        server.close();
    }

    @BeforeEach
    void createTable() throws SessionException, IOException {
        server.query("drop table if exists " + NAME);
        server.query("create external table " + NAME + " (s string) partitioned by (p string) location 'file:" + root
                + "' tblproperties ('external.table.purge'='true')");
        server.query("alter table " + NAME + " add partition (p='a') partition (p='b') partition (p='c')"
                + " partition (p='d') partition (p='e') partition (p='f')");
        Files.delete(root.resolve("p=a"));
        ALL.stream().skip(1).forEach(this::fill);
    }

    @Test
    void aListingThatFailedOrLostItsLinesProvesNothing() throws SessionException {
        Survey failed = survey(failing("dfs -ls -R", Kind.FAILED));
        Survey lost = survey(changing("dfs", _ -> List.of()));
        Survey lostBelow = survey(changing("dfs -ls -R", _ -> List.of()));
        Survey cut = survey(changing(
                "dfs",
                lines -> lines.stream().limit(3).skip(lines.size() == 1 ? 1 : 0).toList()));

        assertThat(failed.missing()).containsExactly(GONE);
        assertThat(lostBelow.missing()).containsExactly(GONE);
        assertThat(lost.missing()).isEmpty();
        assertThat(cut.missing()).isEmpty();
        assertThat(List.of(failed, lost, lostBelow, cut)).allSatisfy(survey -> {
            assertThat(survey.total().files()).isEqualTo(5);
            assertThat(survey.listed()).isFalse();
            assertThat(survey.unregistered()).isInstanceOf(Lookup.Unknown.class);
        });
    }

    @Test
    void anEmptyOrAbsentParentProvesAbsenceToo() throws SessionException, IOException {
        FileUtils.cleanDirectory(root.toFile());
        assertThat(survey(server).missing()).hasSize(ALL.size());
        Files.delete(root);
        assertThat(survey(server).missing()).hasSize(ALL.size());
    }

    @Test
    void nothingIsUnregisteredWhileLocationsAreUnknown() throws SessionException {
        fill("p=z");
        server.query("alter table t partition (p='b') set location 'file:" + root + "/p=z'");

        assertThat(survey(failing("explain", Kind.FAILED)).unregistered()).isInstanceOf(Lookup.Unknown.class);
        assertThat(survey(server).unregistered()).isEqualTo(new Lookup.Known<>(List.of()));
    }

    @Test
    void aFailedLookupIsNotAnAbsentTable() throws SessionException {
        Catalog catalog = new Catalog(server);
        Catalog troubled = catalog.through(failing("", Kind.FAILED));

        assertThatThrownBy(() -> troubled.table(NAME)).isInstanceOf(SessionException.class);
        assertThatThrownBy(() -> troubled.tables(NAME.database())).isInstanceOf(SessionException.class);
        assertThat(catalog.table(NAME)).isPresent();
        assertThat(catalog.table(TableName.ofDotted("repair_safety.absent"))).isEmpty();
        assertThat(catalog.table(TableName.ofDotted("absent_database.t"))).isEmpty();
        assertThat(catalog.tables("absent_database")).isEmpty();
    }

    @Test
    void aWrongDiagnosisDropsOnlyWhatIsProvenGone() throws SessionException {
        List<Partition> kept = new PartitionDrop(server, server::query).run(dropOfAll());

        assertThat(kept).map(Partition::name).isEqualTo(ALL.subList(1, 6));
        assertThat(partitions()).isEqualTo(ALL.subList(1, 6));
        assertThat(table().parameters()).containsEntry(Table.PURGE, "true");
    }

    @Test
    void thePrintedRepairDeletesNoFileEvenIfItIsWrong() throws SessionException {
        for (String statement : dropOfAll().statements()) {
            server.query(statement);
        }

        assertThat(partitions()).isEmpty();
        assertThat(ALL.subList(1, 6)).allSatisfy(name -> assertThat(file(name)).exists());
        assertThat(table().parameters()).containsEntry(Table.PURGE, "true");
    }

    @Test
    void aWriteBetweenTheProofAndTheDropKeepsItsRows() throws SessionException {
        List<Partition> kept = new PartitionDrop(server, sql -> {
                    if (sql.contains(" drop ")) {
                        fill("p=a");
                    }
                    server.query(sql);
                })
                .run(new Repair.Drop(table(), List.of(GONE)));

        assertThat(kept).containsExactly(GONE);
        assertThat(server.query("select s from " + NAME).lines()).isEqualTo(ALL);
    }

    @Test
    void purgingComesBackAfterADropThatFailedOrWasCutOff() throws SessionException {
        String drop = "alter table " + NAME.sql() + " drop";
        Repair.Drop repair = new Repair.Drop(table(), List.of(GONE));

        assertThatThrownBy(() -> new PartitionDrop(server, failing(drop, Kind.FAILED)::query).run(repair))
                .hasMessage("injected");
        assertThat(table().parameters()).containsEntry(Table.PURGE, "true");

        assertThatThrownBy(() -> new PartitionDrop(server, failing(drop, Kind.OUTCOME_UNKNOWN)::query).run(repair))
                .hasMessageContaining("still suspended");
        fill("p=a");
        Health.Problem suspended =
                new Health(table(), List.of(), survey(server)).problems().getFirst();
        assertThat(suspended.message()).contains("suspended purging");
        server.query(suspended.repairs().getFirst().statements().getFirst());
        assertThat(table().parameters()).containsEntry(Table.PURGE, "TRUE");
        assertThat(partitions()).isEqualTo(ALL);
    }

    private Repair.Drop dropOfAll() throws SessionException {
        return new Repair.Drop(table(), ALL.stream().map(Partition::new).toList());
    }

    private static Survey survey(Queries queries) throws SessionException {
        return new Catalog(queries).survey(table()).orElseThrow();
    }

    private static Table table() throws SessionException {
        return new Catalog(server).table(NAME).orElseThrow();
    }

    private static List<String> partitions() throws SessionException {
        return server.query("show partitions " + NAME).lines();
    }

    private static Queries failing(String start, Kind kind) {
        return (sql, overlay) -> {
            if (sql.startsWith(start)) {
                throw new SessionException(kind, "injected");
            }
            return server.query(sql, overlay);
        };
    }

    private static Queries changing(String start, UnaryOperator<List<List<String>>> change) {
        return (sql, overlay) -> {
            Rows rows = server.query(sql, overlay);
            return sql.startsWith(start) ? new Rows(rows.columns(), change.apply(rows.rows())) : rows;
        };
    }

    private Path file(String partition) {
        return root.resolve(partition).resolve("data");
    }

    private void fill(String partition) {
        try {
            Files.createDirectories(root.resolve(partition));
            Files.writeString(file(partition), partition + "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
