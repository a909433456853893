package hivesh.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.testing.Hivesh;
import hivesh.testing.Project;
import hivesh.testing.Running;
import hivesh.testing.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(600)
class LauncherIT {
    private final Hivesh hivesh = Hivesh.create();

    @Test
    void itRunsThroughASymlinkAndDoesNotRebuildWhatMavenBuilt() throws IOException {
        Path link = Files.createSymbolicLink(hivesh.home().resolve("a link"), Project.LAUNCHER);
        Hivesh.Result result = hivesh.withCommand(List.of(link.toString())).run("--version");
        assertThat(result.lines()).singleElement().asString().contains("hivesh");
        assertThat(result.err()).isEmpty();
    }

    @Test
    void anOldJdkIsNamed() throws IOException {
        Hivesh.Result result =
                hivesh.withEnv("JAVA_HOME", hivesh.pretendJdk("1.8.0_402")).run("--version");
        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.err()).contains("Java 25 or newer", "1.8.0_402");
    }

    @Test
    void argumentsKeepTheirTextUnderTheCLocale() throws IOException {
        // From a script, because this JVM's own locale may be unable to pass the text.
        Path script = hivesh.write("run.sh", "exec \"$@\" --outputformat=csv2 -e \"select '茶' a, length('茶') b\"");
        Hivesh connected = Hivesh.connected();
        List<String> command = new ArrayList<>(List.of("sh", script.toString()));
        command.addAll(connected.command());
        assertThat(connected.withCommand(command).withEnv("LC_ALL", "C").run().lines())
                .containsExactly("a,b", "茶,1");
    }

    @Test
    void theAotCacheComesFromAWholeQueryAndADamagedOneIsHarmless() throws IOException {
        Path copy = copyOfTheCheckout("check out", "shell/target/hivesh.jar", "shell/target/built");
        Files.createSymbolicLink(copy.resolve("shell/target/lib"), Project.ROOT.resolve("shell/target/lib"));
        TestServer server = TestServer.shared();
        Hivesh offline = hivesh.withCommand(List.of(copy.resolve("hivesh").toString()));
        Hivesh connected = offline.withArguments(server.arguments(server.url()));

        offline.run("--version").lines();
        assertThat(offline.run("-e", "select 1").err()).contains("no connection");
        assertThat(connected.run("--silent", "--outputformat=csv2", "-e", "select 1 a"))
                .as("a run that is recorded")
                .isEqualTo(new Hivesh.Result(0, "a\n1\n", ""));
        assertThat(caches(copy)).isEmpty();
        connected.run("-e", "select 1").lines();

        Path loaded = hivesh.home().resolve("loaded");
        connected
                .withEnv("HIVESH_JAVA_OPTS", "-Xlog:class+load:file=loaded")
                .run("-e", "select 1")
                .lines();
        assertThat(Files.readAllLines(loaded))
                .anyMatch(line -> line.endsWith(".TFetchResultsResp source: shared objects file"))
                .anyMatch(line -> line.endsWith(" picocli.CommandLine source: shared objects file"))
                .as("what a plain query must not pay for")
                .noneMatch(line -> line.matches(
                        ".*(HiveConf\\$ConfVars\\$VarType\\$1|HiveParser|ObjectMapper|LineReaderImpl) .*"));

        Path cache = caches(copy).getFirst();
        FileTime ofItsBuild = Files.getLastModifiedTime(cache);
        Files.delete(cache);
        Files.setLastModifiedTime(Files.writeString(cache, "damaged".repeat(1000)), ofItsBuild);
        Hivesh.Result result = connected.run("--silent", "--outputformat=csv2", "-e", "select 1 a");
        assertThat(result).isEqualTo(new Hivesh.Result(0, "a\n1\n", ""));
    }

    @Test
    @Tag("slow")
    void firstRunsShareOneBuildAndAChangedSourceBringsAnother() throws IOException {
        Path copy = copyOfTheCheckout("check out");
        Hivesh fresh =
                hivesh.withCommand(List.of(copy.resolve("hivesh").toString())).withTimeout(Duration.ofMinutes(5));
        try (Running first = fresh.start("--version");
                Running second = fresh.start("--version")) {
            assertThat(first.await().lines()).isEqualTo(second.await().lines()).hasSize(1);
            assertThat(first.err() + second.err()).containsOnlyOnce("building hivesh");
        }
        assertThat(copy.resolve("sandbox/target")).doesNotExist();
        assertThat(fresh.run("--version").err()).isEmpty();

        Files.writeString(copy.resolve("shell/src/main/java/hivesh/Broken.java"), "class {");
        Hivesh.Result broken = fresh.run("--version");
        assertThat(broken.exitCode()).isEqualTo(1);
        assertThat(broken.out()).isEmpty();
        assertThat(broken.err()).contains("Broken.java", "the build failed");
    }

    /** What the launcher needs to build, and these files as the newest. */
    private Path copyOfTheCheckout(String folder, String... built) throws IOException {
        Path copy = hivesh.home().resolve(folder);
        List<String> names = new ArrayList<>(List.of(
                "hivesh",
                "scripts",
                ".mvn",
                "pom.xml",
                "driver/pom.xml",
                "driver/src",
                "sandbox/pom.xml",
                "bench/pom.xml",
                "dist/pom.xml",
                "samples/udf/pom.xml",
                "proxy/pom.xml",
                "proxy/src",
                "docs/rules",
                "shell/pom.xml",
                "shell/src/main"));
        names.addAll(List.of(built));
        for (String name : names) {
            try (Stream<Path> tree = Files.walk(Project.ROOT.resolve(name))) {
                for (Path file : tree.filter(Files::isRegularFile).toList()) {
                    Path target = copy.resolve(Project.ROOT.relativize(file));
                    Files.createDirectories(target.getParent());
                    Files.copy(file, target);
                }
            }
        }
        return copy;
    }

    private static List<Path> caches(Path checkout) throws IOException {
        try (Stream<Path> tree = Files.walk(checkout.resolve("shell/target/aot"))) {
            return tree.filter(file -> file.toString().endsWith(".aot")).toList();
        }
    }
}
