package hivesh.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.testing.Hivesh;
import hivesh.testing.Hivesh.Result;
import hivesh.testing.TestServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;

/** Beeline's flags and commands. The benchmark's parity part compares their bytes with Beeline's own. */
class BeelineSurfaceIT {
    private final TestServer server = TestServer.shared();
    private final Hivesh hivesh =
            Hivesh.connected().withArguments(List.of("--outputformat=csv2", "--showHeader=false"));

    @Test
    void airflowsCommandLineWorksUnchanged() throws IOException {
        Hivesh bare = Hivesh.create();
        bare.write(
                "task.hql", "USE default;\nselect '${hiveconf:airflow.ctx.dag_id}', '${hiveconf:mapred.job.name}';\n");
        Result result = bare.run(
                "-u",
                "\"" + server.url() + ";auth=CUSTOM\"",
                "-n",
                server.user(),
                "-p",
                server.password(),
                "-hiveconf",
                "airflow.ctx.dag_id=daily",
                "-hiveconf",
                "airflow.ctx.dag_email=",
                "-hiveconf",
                "mapreduce.job.queuename=default",
                "-hiveconf",
                "mapred.job.name=Airflow task for daily.2026-05-17T00:00:00+00:00",
                "-f",
                "task.hql");
        assertThat(result.lines())
                .anyMatch(
                        line -> line.matches("\\| daily +\\| Airflow task for daily.2026-05-17T00:00:00\\+00:00 +\\|"));
    }

    @Test
    void everyPropertyIsAcceptedInAnyCase() {
        Result result = hivesh.run(
                "--COLOR=false --fastConnect=true --autoCommit=false --autosave --isolation=TRANSACTION_REPEATABLE_READ --report=true --showWarnings=false --showNestedErrs=false --showDbInPrompt --showelapsedtime=false --fetchSize=1 --timeout=-1 --maxHistoryRows=5 --historyFile=h --nullemptystring --incremental=false -d org.apache.hive.jdbc.HiveDriver -e select(null),2"
                        .split(" "));
        assertThat(result.lines()).containsExactly(",2");
        assertThat(result.err()).isEqualTo("1 row\n");
    }

    @Test
    void metadataCommandsTakeAPrefix() {
        server.createDatabase("surface");
        server.sql(
                "create table surface.parent (id int, primary key (id) disable novalidate)",
                "create table surface.child (parent_id int, constraint up foreign key (parent_id) references surface.parent (id) disable novalidate)");
        List<String> lines = hivesh.run(
                        "-e",
                        "use surface;\n!ta surface.%\n!col surface.child\n!desc surface.parent\n!pri parent\n!importedkeys child\n!ty\n!dbinfo\n!rehash")
                .lines();
        assertThat(lines)
                .anyMatch(line -> line.contains(",surface,child,TABLE"))
                .anyMatch(line -> line.contains(",child,parent_id,4,INT"))
                .anyMatch(line -> line.contains(",parent,id,4,INT"))
                .anyMatch(line -> line.contains(",surface,parent,id,1,"))
                .anyMatch(line -> line.startsWith("DECIMAL,"))
                .anyMatch(line -> line.matches("getDatabaseProductVersion +\\d.*"));
        assertThat(lines).filteredOn(line -> line.contains(",up,")).hasSize(1);

        Assumptions.assumeTrue(server.majorVersion() >= 3, "the metastore of Hive 2.3 fails on exported keys");
        assertThat(hivesh.run("-e", "use surface;\n!exportedkeys parent").lines())
                .filteredOn(line -> line.contains(",up,"))
                .hasSize(1);
    }

    @Test
    void scriptCommandsWork() throws IOException {
        hivesh.write("b.sql", "select 3;");
        Result result = hivesh.withInput("""
                !record results.txt
                !sql select 1,
                  2;
                !record
                !run b.sql
                !outputformat tsv2
                !nullemptystring true
                !delimiter $$
                select 4, null$$
                !delimiter ;
                !autocommit on
                !reconnect
                select 5;
                !close
                select 6;
                """).run();
        assertThat(result.out()).isEqualTo("1,2\n3\n4\t\n5\n");
        assertThat(result.err()).contains("!autocommit does nothing", "no connection");
        assertThat(hivesh.home().resolve("results.txt")).hasContent("1,2");
        assertThat(hivesh.run("-e", "!rollback\nselect 1"))
                .returns(2, Result::exitCode)
                .returns("", Result::out);
    }

    @Test
    void theServerEnforcesTheTimeout() throws IOException {
        Path rows = hivesh.write("rows/part", "1\n".repeat(100_000)).getParent();
        Result result = hivesh.run(
                "-e",
                "create temporary external table slow (a bigint) location '" + rows
                        + "';\n!set timeout 2\nselect count(reflect('java.lang.Thread', 'sleep', a)) from slow");
        assertThat(result.err()).contains("time limit");
        assertThat(result.exitCode()).isEqualTo(2);
    }
}
