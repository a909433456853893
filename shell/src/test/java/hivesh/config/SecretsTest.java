package hivesh.config;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdbc:hive2://h/db;user=u;password=hunter2;ssl=true",
                "jdbc:hive2://h/db;trustStorePassword=hunter2",
                "jdbc:hive2://h/db;auth=jwt;jwt=hunter2",
                "jdbc:hive2://h/db;http.header.Authorization=Bearer hunter2",
                "!connect jdbc:hive2://h/db ann hunter2",
                "!conn prod ann 'a hunter2'",
                "set fs.s3a.secret.key = hunter2;",
                "set hivevar:db_password=a hunter2",
                "create table t (a int) tblproperties ('hive.sql.dbcp.password'='it\\'s hunter2')",
                "location 's3a://id:hunter2@bucket/x'"
            })
    void masksEverySpelling(String text) {
        assertThat(Secrets.mask(text)).doesNotContain("hunter2").contains("***");
        assertThat(Secrets.maskInPlace(text)).doesNotContain("hunter2").hasSameSizeAs(text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "select password_hint from t where a = 'b'",
                "set hive.exec.parallel=true",
                "!connect prod ann",
                "select 'ann@example.org'"
            })
    void leavesOtherTextAlone(String text) {
        assertThat(Secrets.mask(text)).isEqualTo(text);
    }
}
