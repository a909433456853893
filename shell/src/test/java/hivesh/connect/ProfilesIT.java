package hivesh.connect;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.testing.Hivesh;
import hivesh.testing.Pty;
import hivesh.testing.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** The ways of naming a server and its password other than flags. */
class ProfilesIT {
    private final TestServer server = TestServer.shared();
    private final Hivesh hivesh = Hivesh.create().withArguments(List.of("--outputformat=tsv2", "--showHeader=false"));

    @Test
    void aProfileTakesItsPasswordFromAFileAVariableACommandOrTheKeyboard() throws IOException {
        hivesh.write("secret", "\uFEFF" + server.password() + "\r\n");
        hivesh.write(
                ".config/hivesh/config.toml",
                "default-profile = 'file'\n"
                        + profile("file", "password-file = '~/secret'") + profile("env", "password-env = 'SECRET'")
                        + profile("command", "password-command = 'cat ~/secret'")
                        + profile("ask", "password-prompt = true"));

        assertThat(hivesh.withEnv("SECRET", server.password())
                        .run("-e", "select '${me}';\n!connect env\nselect '${me}';\n!connect command\nselect '${me}'")
                        .lines())
                .containsExactly("file", "env", "command");
        try (Pty terminal = hivesh.terminal("-c", "ask", "-e", "select upper('${me}')")) {
            terminal.await("Password for ann").enter(server.password()).await("ASK");
            assertThat(terminal.text()).doesNotContain(server.password());
        }
        Links.assertRefused(hivesh, List.of("-c", "env"), "SECRET is not set");
        Links.assertRefused(hivesh, List.of("-c", "comand"), "no profile is called comand", "command");
    }

    @Test
    void aPasswordInACommandIsShownAndKeptNowhere() throws IOException {
        try (Pty terminal = Hivesh.in(hivesh.home())
                .withArguments(server.arguments(server.url()))
                .terminal()) {
            terminal.await("> ").enter("!script typed.sql").await("Recording");
            terminal.enter("!connect jdbc:hive2://127.0.0.1:" + Links.freePort()
                            + "/;trustStorePassword=hunter2 ann hunter2")
                    .await("error:");
            terminal.await("not connected> ").enter("!quit").awaitExit();
            assertThat(terminal.text().substring(terminal.text().indexOf("error:")))
                    .doesNotContain("hunter2");
        }
        for (String file : List.of("typed.sql", ".local/state/hivesh/history")) {
            assertThat(hivesh.home().resolve(file))
                    .content()
                    .contains("!connect")
                    .doesNotContain("hunter2");
        }
    }

    @Test
    void beelinesSiteFilesAndVariablesAreFound() throws IOException {
        String password = server.passwordFile().toString();
        hivesh.write(
                ".beeline/beeline-site.xml",
                site(Map.of(
                        "beeline.hs2.jdbc.url.a",
                        server.url() + "#me=a",
                        "beeline.hs2.jdbc.url.b",
                        server.url() + ";password=hunter2#me=b",
                        "beeline.hs2.jdbc.url.default",
                        "a")));
        assertThat(hivesh.run("-n", "ann", "-w", password, "-e", "select '${me}'")
                        .lines())
                .containsExactly("a");
        assertThat(hivesh.run("--getUrlsFromBeelineSite").out())
                .startsWith("urls: ")
                .contains("#me=a", "password=***");
        assertThat(hivesh.withEnv("BEELINE_URL_PROD", server.url())
                        .run("-u", "prod", "-n", "ann", "-w", password, "-e", "select 1")
                        .lines())
                .containsExactly("1");

        Files.delete(hivesh.home().resolve(".beeline/beeline-site.xml"));
        hivesh.write(
                "conf/beeline-hs2-connection.xml",
                site(Map.of(
                        "beeline.hs2.connection.user",
                        "bo",
                        "beeline.hs2.connection.password",
                        server.password(),
                        "beeline.hs2.connection.hivevar",
                        "me=c")));
        hivesh.write(
                "conf/hive-site.xml",
                site(Map.of(
                        "hive.server2.thrift.bind.host",
                        "127.0.0.1",
                        "hive.server2.thrift.port",
                        String.valueOf(server.port()))));
        assertThat(hivesh.withEnv("HIVE_CONF_DIR", hivesh.home().resolve("conf"))
                        .run("-e", "select '${me}', logged_in_user()")
                        .lines())
                .containsExactly("c\tbo");
    }

    @Test
    void aSiteFileCannotPullInAnotherFile() throws IOException {
        Path secret = hivesh.write("secret", "hunter2");
        hivesh.write(
                ".beeline/beeline-site.xml",
                "<!DOCTYPE configuration [<!ENTITY x SYSTEM '" + secret.toUri() + "'>]>"
                        + site(Map.of("beeline.hs2.jdbc.url.a", "&x;")));
        Hivesh.Result result = hivesh.run("--getUrlsFromBeelineSite");
        assertThat(result.out() + result.err()).contains("beeline-site.xml").doesNotContain("hunter2");
    }

    @Test
    void saveKeepsTheSettingsAndTheConnectionButNoPassword() throws IOException {
        Links.assertRefused(hivesh, List.of("-r"), "!save");
        hivesh.write("login.properties", "url=" + server.url() + "\nuser=ann\npassword=" + server.password() + "\n");
        assertThat(hivesh.run("--property-file", "login.properties", "-e", "select 1;\n!save")
                        .lines())
                .containsExactly("1");
        assertThat(hivesh.home().resolve(".config/hivesh/saved.toml"))
                .content()
                .contains("password-prompt")
                .doesNotContain(server.password());

        assertThat(hivesh.withArguments(server.arguments(server.url()))
                        .run("-e", "!save")
                        .lines())
                .isEmpty();
        assertThat(Hivesh.in(hivesh.home()).run("-r", "-e", "select 1, 2").lines())
                .containsExactly("1\t2");
    }

    private String profile(String name, String password) {
        return "[profiles." + name + "]\nurl = '" + server.url() + "'\nuser = 'ann'\nhivevar.me = '" + name + "'\n"
                + password + "\n";
    }

    private static String site(Map<String, String> properties) {
        return properties.entrySet().stream()
                .map(entry -> "<property><name>" + entry.getKey() + "</name><value>" + entry.getValue()
                        + "</value></property>")
                .collect(Collectors.joining("\n", "<configuration>", "</configuration>"));
    }
}
