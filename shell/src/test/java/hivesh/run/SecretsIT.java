package hivesh.run;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.testing.Hivesh;
import org.junit.jupiter.api.Test;

class SecretsIT {
    @Test
    void neitherAnErrorNorTheServersLogShowsASecret() {
        Hivesh.Result result =
                Hivesh.connected().run("--force", "--verbose", "--hivevar", "db_password=hunter1", "-e", """
                create table t (a int) tblproperties ('api_key'='hunter2' oops);
                create table t (a int) tblproperties ('es.net.http.auth.pass' 'hunter3');
                create table t (a int) tblproperties ('password'=
                  'hunter4',,);
                select length('${db_password}') first_length;
                select ${db_password};
                set system:hivesh.test.token=hunter5;
                select length('${system:hivesh.test.token}') second_length;
                """);

        assertThat(result.err())
                .containsSubsequence("api_key", "auth.pass", "'*******',,", "first_length", "second_length")
                .doesNotContain("hunter");
    }
}
