package hivesh.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.testing.Hivesh;
import hivesh.testing.Project;
import hivesh.testing.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The samples that no lesson runs. */
class SamplesIT {
    private static final Path SAMPLES = Project.ROOT.resolve("samples");

    private final Hivesh hivesh = Hivesh.connected()
            .withArguments(List.of("--outputformat=tsv2", "--showHeader=false", "--hivevar", "samples=" + SAMPLES));

    @Test
    void checkNullAgreesWithItsTemplate() {
        List<String> values = List.of(
                "null",
                "''",
                "'null'",
                "'NULL'",
                "'Null'",
                "' '",
                "'茶'",
                "0",
                "0.5D",
                "1.50BD",
                "false",
                "date '2026-05-17'",
                "cast('null' as char(8))",
                "cast('' as varchar(3))",
                "cast('NULL' as binary)",
                "cast('' as binary)",
                "'a', 'b', ''",
                "'a', 1");
        String query = values.stream()
                .map(value -> "checkNull(" + value + ")")
                .collect(Collectors.joining(", ", "select ", ";"));
        String expanded =
                Hivesh.create().withInput(query).run("template", "checkNull").out();
        assertThat(expanded).doesNotContainIgnoringCase("checkNull");

        List<String> rows = withFunctions(query + expanded);
        assertThat(rows.get(0))
                .isEqualTo(rows.get(1))
                .startsWith("false\tfalse\tfalse\tfalse\ttrue\ttrue")
                .endsWith("false\ttrue");
    }

    @Test
    void theTunedFunctionsAgreeWithTheNaiveOnesRowAfterRow() {
        String texts =
                " from (select 1) one lateral view explode(array('a+%E8%8C%B6%2b=1', 'x', '%', '%4', '%+1', '%zz', '', '绿=22', cast(null as string))) texts as t;";
        String query =
                "select url_decode%1$s(t), regex_group%1$s(t, '=(\\\\d+)'), regex_group%1$s(t, if(t = 'x', 'x', '绿'))";
        List<String> rows = withFunctions(query.formatted("") + texts + query.formatted("_naive") + texts);
        assertThat(rows.subList(0, 9))
                .isEqualTo(rows.subList(9, 18))
                .startsWith("a 茶+=1\t1\tNULL", "x\tNULL\tx", "NULL\tNULL\tNULL");
    }

    @Test
    @Tag("slow")
    void theDailyJobRunsFromItsCronLineCanBeRepeatedAndFailsOnAMissingDay() throws IOException {
        TestServer server = TestServer.shared();
        server.sandbox();
        hivesh.write(
                ".config/hivesh/config.toml",
                "[profiles.prod]\nurl = '" + server.url() + "'\npassword-file = '" + server.passwordFile() + "'\n");
        hivesh.write("jobs/daily.sql", Files.readString(SAMPLES.resolve("daily/daily.sql")));
        String command = Files.readAllLines(SAMPLES.resolve("daily/crontab")).stream()
                .filter(line -> !line.startsWith("#"))
                .findFirst()
                .orElseThrow()
                .split(" ", 6)[5]
                .replace("\\%", "%");
        Hivesh cron = hivesh.withCommand(List.of("sh", "-c"))
                .withEnv("PATH", Project.LAUNCHER.getParent() + ":" + System.getenv("PATH"));

        for (int run = 0; run < 2; run++) {
            assertThat(cron.run(command.replace("yesterday", "2026-05-17"))).isEqualTo(new Hivesh.Result(0, "", ""));
        }
        assertThat(cron.run(command.replace("yesterday", "2026-05-18")).exitCode())
                .isEqualTo(2);
        assertThat(server.sql(
                        "select pt, count(*), sum(events), min(events) from reports.daily_categories group by pt"))
                .containsExactly("20260517\t6\t10000\t0");
    }

    private List<String> withFunctions(String sql) {
        return hivesh.run("-i", SAMPLES.resolve("udf/functions.sql").toString(), "-e", sql)
                .lines();
    }
}
