package hivesh.session;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.testing.Hivesh.Result;
import hivesh.testing.Pty;
import hivesh.testing.Running;
import hivesh.testing.TestServer;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What happens when the server has really lost the session. */
@Execution(ExecutionMode.CONCURRENT)
class RestoreIT {
    @ParameterizedTest
    @EnumSource
    void aNewSessionGetsWhatTheOldOneHad(Wire wire) throws Exception {
        try (Rig rig = Rig.on(wire);
                Running running = rig.hivesh().start("--hivevar", "a=1")) {
            rig.table();
            Path file = rig.hivesh().write("lookup.txt", "x");
            running.send("""
                    use survival;
                    set hive.exec.parallel=true; reset; set my.key=kept;
                    set hivevar:b=${a}; set hivevar:a=2;
                    add file %s;
                    create temporary macro twice(x int) x * 2;
                    create temporary function shout as 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFUpper';
                    select 'ready';
                    """.formatted(file)).awaitErr("1 row");
            rig.expire(rig.liveSession());
            Result result = running.send(
                            "select current_database(), '${a}', '${b}', twice(4), shout('${hiveconf:my.key}'); set hive.exec.parallel; list files;\n")
                    .await();
            assertThat(result.lines())
                    .containsExactly("ready", "survival\t2\t1\t8\tKEPT", "hive.exec.parallel=false", file.toString());
            assertThat(result.err()).containsOnlyOnce("opened a new one");
        }
    }

    @ParameterizedTest
    @EnumSource
    void aScriptThatLostATemporaryTableStopsEvenUnderForce(Wire wire) throws Exception {
        try (Rig rig = Rig.on(wire);
                Running running = rig.hivesh().start("--force")) {
            String table = rig.table();
            running.send("create temporary table " + table + " (a int);\n").awaitErr("OK");
            rig.expire(rig.liveSession());
            Result result = running.send("insert overwrite table " + table + " select 1; select 2;\n")
                    .await();
            assertThat(result).returns(3, Result::exitCode).returns("", Result::out);
            assertThat(result.err()).contains("Temporary tables lost: " + table, "not run");
            assertThat(rig.rows(table)).isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource
    void thePromptAsksBeforeALostTablesNameMeansAnother(Wire wire) throws Exception {
        try (Rig rig = Rig.on(wire);
                Pty terminal = rig.hivesh().terminal()) {
            String table = rig.table();
            terminal.await("> ")
                    .enter("create temporary table " + table + " (a int);")
                    .await("OK")
                    .await("> ");
            rig.expire(rig.liveSession());
            terminal.enter("select 6 * 7;")
                    .await("Temporary tables lost")
                    .await("42")
                    .await("> ");
            terminal.enter("select * from " + table + ";")
                    .await("[y/N]")
                    .enter("")
                    .await("not run")
                    .await("> ");
            terminal.enter("select * from " + table + ";")
                    .await("[y/N]")
                    .enter("y")
                    .await("0 rows");
        }
    }

    @Test
    void aValueComesBackWithItsDashesAndBlanks() throws Exception {
        try (Rig rig = Rig.on(Wire.BINARY);
                Running running = rig.hivesh().start("--hivevar", "given= m--n ")) {
            running.send("set hivevar:a=${given}; set hivevar:b=x--y; select 'ready';\n")
                    .awaitErr("1 row");
            rig.expire(rig.liveSession());

            assertThat(running.send("select '[${a}]', '${b}';\n").await().lines())
                    .containsExactly("ready", "[ m--n ]\tx--y");
        }
    }

    @Test
    void theTimeZoneAndPreparedStatementsComeBack() throws Exception {
        Assumptions.assumeTrue(TestServer.shared().majorVersion() >= 4, "needs PREPARE");
        try (Rig rig = Rig.on(Wire.BINARY);
                Running running = rig.hivesh().start()) {
            running.send("set time zone Asia/Shanghai; prepare p from select count(*) from " + rig.numbers(5)
                            + " where a > ?; select 'ready';\n")
                    .awaitErr("1 row");
            rig.expire(rig.liveSession());

            Result result = running.send("set hive.local.time.zone; execute p using 1;\n")
                    .await();

            assertThat(result.lines()).containsExactly("ready", "hive.local.time.zone=Asia/Shanghai", "3");
        }
    }

    @Test
    void aTemporaryTableThatOnlyTheServerCanNameKeepsItsSession() throws Exception {
        try (Rig rig = Rig.on(Wire.BINARY);
                Running running = rig.hivesh().start()) {
            String table = "${system:java.specification.version}_t"
                    + ProcessHandle.current().pid();
            rig.server().sql("create table " + table + " (a int)");
            running.send("create temporary table " + table + " (a int);\n").awaitErr("OK");
            rig.proxy().reset();

            Result result = running.send("insert into " + table + " select 1; select * from " + table + ";\n")
                    .await();

            assertThat(result.lines()).containsExactly("1");
            assertThat(rig.rows(table)).as("the permanent table").isEmpty();
        }
    }

    @Test
    @Tag("slow")
    void bothTransportsComeBackFromAServerRestart() throws Exception {
        try (TestServer server = TestServer.start("restart", Map.of("sandbox.samples", "false"));
                Rig binary = Rig.on(Wire.BINARY, server);
                Rig http = Rig.on(Wire.HTTP, server);
                Running reader =
                        binary.hivesh().start("-e", "set hivevar:k=5; select " + Rig.sleep(4) + "; select ${k}");
                Running idler = http.hivesh().start();
                Running writer = http.hivesh()
                        .start("--force", "-e", "create table slow as select " + Rig.sleep(60) + " a; select 2")) {
            idler.send("set hivevar:k=6;\n").awaitErr("OK");
            http.awaitRunning("sleep");
            binary.awaitRunning("sleep");
            server.restart();
            assertThat(reader.await().lines()).containsExactly("1", "5");
            assertThat(idler.send("select ${k};\n").await().lines()).containsExactly("6");
            assertThat(writer.await()).returns(3, Result::exitCode).returns("", Result::out);
            assertThat(http.proxy().count("create table slow")).isOne();
        }
    }
}
