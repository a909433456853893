package hivesh.config;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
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
                "location 's3a://id:hunter2@bucket/x'",
                "location 's3a://id:ab/hunter2@bucket/x'",
                "mysql://ann:p@hunter2@host/db",
                "('api_key'='hunter2')",
                "select aes_encrypt(concat(a, 'x'), 'hunter2hunter2ab')",
                "('es.net.http.auth.pass'='hunter2')",
                "--hivevar dbPass=hunter2",
                "set aws_access_key=hunter2",
                "('password'=\n  'hunter2')",
                "('password'\n  = 'it''s hunter2')",
                "('password' 'hunter2')",
                "options (user 'ann', password 'hunter2')",
                "'{\"api-key\": \"hunter2\"}'"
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
                "select 'ann@example.org'",
                "select bypass = 1, primary_key = 2 from t where kind in ('token', 'coin')",
                "hdfs://nn:8020/user/ann@example.org"
            })
    void leavesOtherTextAlone(String text) {
        assertThat(Secrets.mask(text)).isEqualTo(text);
    }

    /** At this size, work that grew with the square of the text would not end. */
    @ParameterizedTest
    @ValueSource(strings = {"a", " ", "'a", "(", ", ", "a=", "pwd=", "pwd='", "://a:", "!co", "!co x\n", "\n"})
    void takesLongRepetitiveText(String unit) {
        String text = "x=1" + unit.repeat(1_000_000 / unit.length());
        assertThat(Secrets.maskInPlace(text)).hasSameSizeAs(text);
    }

    @Test
    void findsAKnownValueWholeCutShortOrLineByLine() {
        KnownSecrets secrets = KnownSecrets.of(List.of("hunter2", "correct horse battery\nstaple", "1", ""));
        assertThat(secrets.mask("1 row: hunter2, '1', correct horse ba... staple"))
                .isEqualTo("1 row: ***, ***, ***... ***");
    }
}
