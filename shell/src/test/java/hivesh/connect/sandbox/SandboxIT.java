package hivesh.connect.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hivesh.proxy.FaultProxy;
import hivesh.testing.Await;
import hivesh.testing.TestServer;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(300)
class SandboxIT {
    private final TestServer server = TestServer.shared();

    @Test
    void bothTransportsAskForThePassword() throws Exception {
        for (String url : List.of(server.sandbox().start().url(), server.httpUrl())) {
            try (Connection connection = DriverManager.getConnection(url, server.user(), server.password());
                    ResultSet result = connection.createStatement().executeQuery("select logged_in_user()")) {
                result.next();
                assertThat(result.getString(1)).isEqualTo(server.user());
            }
            for (String wrong : List.of("", "wrong", server.password() + "0")) {
                assertThatThrownBy(() -> DriverManager.getConnection(url, server.user(), wrong))
                        .isInstanceOf(SQLException.class)
                        .hasMessageMatching("(?s).*(Error validating the login|401).*");
            }
        }
    }

    @Test
    void onlyTheOwnerCanReadThePassword() throws Exception {
        Sandbox sandbox = server.sandbox();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(sandbox.folder())))
                .isEqualTo("rwx------");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(sandbox.passwordFile())))
                .isEqualTo("rw-------");
        assertThat(sandbox.start().toString()).doesNotContain(server.password());
        assertThat(sandbox.process().orElseThrow().info().commandLine().orElseThrow())
                .doesNotContain(server.password());
    }

    @ParameterizedTest
    @ValueSource(strings = {"tez", "mr"})
    @EnabledOnOs(OS.LINUX)
    void eachEngineRunsOnTheSampleDataAndListensOnLoopbackOnly(String engine) throws Exception {
        long pid = server.sandbox().process().orElseThrow().pid();
        CompletableFuture<List<String>> job = CompletableFuture.supplyAsync(() -> server.sql(
                "set hive.execution.engine=" + engine,
                "select name_zh, count(*) > 45000, count(distinct pt), count(user_id) < count(*),"
                        + " count(distinct if(device in ('', 'null', 'NULL'), device, null))"
                        + " from events e join categories c on e.category = c.category"
                        + " where c.name = 'Cars' group by name_zh"));
        Set<String> listening = new HashSet<>();
        Await.until(Duration.ofMinutes(3), () -> "the job", () -> {
            listening.addAll(listeningSockets(pid));
            return job.isDone();
        });
        assertThat(job.get()).containsExactly("汽车\ttrue\t7\ttrue\t3");
        assertThat(listening)
                .containsExactlyInAnyOrder(
                        "0100007F:%04X".formatted(server.port()), "0100007F:%04X".formatted(server.httpPort()));
    }

    /** Each as the kernel spells it, with IPv4 addresses on IPv6 sockets cut to their IPv4 part. */
    private static List<String> listeningSockets(long pid) throws IOException {
        Set<String> open = new HashSet<>();
        for (File descriptor : new File("/proc/" + pid + "/fd").listFiles()) {
            try {
                open.add(Files.readSymbolicLink(descriptor.toPath()).toString());
            } catch (NoSuchFileException _) {
                // Closed since it was listed.
            }
        }
        List<String> addresses = new ArrayList<>();
        for (Path table : List.of(Path.of("/proc/net/tcp"), Path.of("/proc/net/tcp6"))) {
            for (String line : Files.exists(table) ? Files.readAllLines(table) : List.<String>of()) {
                String[] fields = line.strip().split(" +");
                if (fields[3].equals("0A") && open.contains("socket:[" + fields[9] + "]")) {
                    addresses.add(fields[1].replace("0000000000000000FFFF0000", ""));
                }
            }
        }
        return addresses;
    }

    @Test
    void jobsThatRunAtOnceKeepTheirInputsApart() {
        server.sandbox();
        List<CompletableFuture<List<String>>> counts = Stream.of("20260511", "20260514", "20260517")
                .map(day -> CompletableFuture.supplyAsync(
                        () -> server.sql(
                                "select pt, count(reflect('java.lang.Thread', 'sleep', if(id % 10 = 0, 1L, 0L))) >= 0, count(*) from events where pt = '"
                                        + day + "' group by pt"),
                        task -> new Thread(task).start()))
                .toList();
        assertThat(counts)
                .flatMap(CompletableFuture::join)
                .containsExactly("20260511\ttrue\t10000", "20260514\ttrue\t10000", "20260517\ttrue\t10000");
    }

    @Test
    void aNewMetastoreHasTheTablesThatHiveReachesByPlainSql() {
        server.sandbox();
        assertThat(server.sql(
                        "create database if not exists counts",
                        "use counts",
                        "drop table if exists counted",
                        "create table counted (a int) partitioned by (p int)",
                        "insert into counted partition (p=1) select 7",
                        "describe formatted counted partition (p=1) a"))
                .anyMatch(row -> row.matches("max\\s+7.*"));
        server.sql("drop database counts cascade");
    }

    @Test
    void aWindowOverAGroupedJoinKeepsItsColumnsInPlace() {
        server.sandbox();
        server.createDatabase("windows");
        assertThat(server.sql(
                        "use windows",
                        "create table u stored as orc as select stack(2, 1, 'Oslo', 2, 'Rome') as (uid, city)",
                        "create table w stored as orc as select stack(3, 1, 'buy', 'd1', 10, 1, 'buy', 'd2', 5,"
                                + " 2, 'sell', 'd1', 7) as (uid, kind, dt, amt)",
                        """
                        with a as (select u.city, w.kind, w.dt, count(distinct w.uid) uv, sum(amt) gmv
                                   from w join u on w.uid = u.uid group by u.city, w.kind, w.dt)
                        select city, kind, dt, uv, gmv, sum(gmv) over (partition by city, kind order by dt)
                        from a order by city, kind, dt"""))
                .containsExactly("Oslo\tbuy\td1\t1\t10\t10", "Oslo\tbuy\td2\t1\t5\t15", "Rome\tsell\td1\t1\t7\t7");
    }

    @Test
    void itHoldsAcidTablesAndAPlainTableIsNotOne() {
        server.sandbox();
        server.createDatabase("acid");
        assertThat(server.sql(
                        "use acid",
                        "create transactional table t (id int, v string) stored as orc",
                        "insert into t values (1, 'a'), (2, 'b'), (3, 'c')",
                        "update t set v = 'updated' where id = 2",
                        "delete from t where id = 1",
                        "merge into t using (select explode(array(3, 4)) id) s on t.id = s.id"
                                + " when matched then update set v = 'merged'"
                                + " when not matched then insert values (s.id, 'new')",
                        "select * from t"))
                .containsExactlyInAnyOrder("2\tupdated", "3\tmerged", "4\tnew");
        assertThat(server.sql("create table acid.plain (id int) stored as orc", "show tblproperties acid.plain"))
                .contains("external.table.purge\tTRUE")
                .noneMatch(row -> row.startsWith("transactional"));
    }

    @Test
    void aWriteWhoseClientHasGoneGivesUpItsLocks() throws IOException {
        server.sandbox();
        server.createDatabase("abandoned");
        try (FaultProxy proxy = new FaultProxy(server.url())) {
            EndlessWrite.start(new SandboxAddress(proxy.url(), server.user(), server.password()), "abandoned");
            proxy.reset();
        }
        assertThat(server.sql(EndlessWrite.overwriteAndRead("abandoned"))).containsExactly("2");
    }
}
