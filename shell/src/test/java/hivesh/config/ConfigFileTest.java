package hivesh.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigFileTest {
    @TempDir
    private Path home;

    @Test
    void readsSettingsAndProfilesHoweverTheFileWasSaved() throws Exception {
        String text = """
                outputformat = "tsv2"
                ignore-rules = ["a", "b"]
                default-profile = "prod"

                [profiles.prod]
                url = "jdbc:hive2://h/db"
                silent = true
                hiveconf.hive.exec.parallel = true
                hivevar = { day = "0517" }
                """;
        for (String saved : List.of(text, "\uFEFF" + text.replace("\n", "\r\n"))) {
            ConfigFile config = load(saved);
            assertThat(config.settings()).isEqualTo(Map.of(Setting.OUTPUT_FORMAT, "tsv2", Setting.IGNORE_RULES, "a,b"));
            assertThat(config.profiles().get(config.defaultProfile()))
                    .isEqualTo(new Profile(
                            "prod",
                            Map.of("url", "jdbc:hive2://h/db"),
                            Map.of("hive.exec.parallel", "true"),
                            Map.of("day", "0517"),
                            Map.of(Setting.SILENT, "true")));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            silent = true\\nshowHeder = false                     | 2 | showHeader
            \\n\\nkeepalive = "soon"                              | 3 | 30s
            silent = true\\nforce = = hunter2                     | 2 | ~~
            [profiles.a]\\nurl = "u"\\npassword = "hunter2"       | 3 | password-file
            [profiles.a]\\nurl = "u"\\n[profiles.b]\\nuser = "x"  | 3 | no url
            default-profile = "x"                                 | 1 | no profile
            """)
    void aBrokenFileNamesItsLineAndNoSecret(String text, int line, String hint) {
        assertThatThrownBy(() -> load(text.replace("\\n", "\n")))
                .hasMessageContainingAll("config.toml:" + line + ":", hint)
                .hasMessageNotContaining("hunter2");
    }

    private ConfigFile load(String text) throws IOException, ConfigException {
        Directories directories = Directories.of(Map.of("HOME", home.toString()));
        PrivateFiles.write(ConfigFile.path(directories), text);
        return ConfigFile.load(directories);
    }
}
