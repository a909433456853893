package hivesh.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Runs the real launcher as a user would, in a home directory of its own that is also the working directory. The
 * {@code with} methods return changed copies, which share that home.
 */
public record Hivesh(Path home, List<String> command, Map<String, String> environment, byte[] input, Duration timeout) {
    /** How a run ended. */
    public record Result(int exitCode, String out, String err) {
        /** The lines of standard output, after checking that the run succeeded. */
        public List<String> lines() {
            assertThat(exitCode).as("exit code of %s", this).isZero();
            return out.lines().toList();
        }
    }

    /** With no connection, in a new home directory. */
    public static Hivesh create() {
        try {
            return in(Files.createTempDirectory(Project.scratch("homes"), "home"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Hivesh in(Path home) {
        Map<String, String> environment = Map.of(
                "HOME", home.toString(),
                "PATH", System.getenv("PATH"),
                "JAVA_HOME", System.getProperty("java.home"),
                "LANG", "C.UTF-8");
        return new Hivesh(
                home,
                List.of(Project.LAUNCHER.toString()),
                environment,
                new byte[0],
                Duration.ofSeconds(Long.getLong("hivesh.test.patience", 120)));
    }

    /** Logged in to the shared server. */
    public static Hivesh connected() {
        TestServer server = TestServer.shared();
        return create().withArguments(server.arguments(server.url()));
    }

    /** Adds arguments that go before those of each run. */
    public Hivesh withArguments(List<String> arguments) {
        return withCommand(Stream.concat(command.stream(), arguments.stream()).toList());
    }

    /** Replaces the launcher and its arguments, as for a wrapper such as {@code sh -c}. */
    public Hivesh withCommand(List<String> replacement) {
        return new Hivesh(home, replacement, environment, input, timeout);
    }

    public Hivesh withEnv(String name, Object value) {
        Map<String, String> changed = new HashMap<>(environment);
        changed.put(name, value.toString());
        return new Hivesh(home, command, changed, input, timeout);
    }

    public Hivesh withInput(String text) {
        return withInput(text.getBytes(StandardCharsets.UTF_8));
    }

    public Hivesh withInput(byte[] bytes) {
        return new Hivesh(home, command, environment, bytes, timeout);
    }

    public Hivesh withTimeout(Duration limit) {
        return new Hivesh(home, command, environment, input, limit);
    }

    /** Writes a file under the home directory. */
    public Path write(String name, String content) throws IOException {
        Path file = home.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, content);
    }

    /** The home of a JDK that names this version and cannot run anything. */
    public Path pretendJdk(String version) throws IOException {
        assertThat(write("jdk/bin/java", "#!/bin/sh\nexit 99\n").toFile().setExecutable(true))
                .isTrue();
        return write("jdk/release", "JAVA_VERSION=\"" + version + "\"\n").getParent();
    }

    /** Runs to the end, with the input piped in. */
    public Result run(String... arguments) {
        try (Running running = start(arguments)) {
            return running.send(input).await();
        }
    }

    /** Starts a run whose standard input stays open. */
    public Running start(String... arguments) {
        return new Running(builder(arguments), timeout);
    }

    /** Starts a run on a terminal of 120 by 40. */
    public Pty terminal(String... arguments) {
        return new Pty(builder(arguments), timeout);
    }

    /** For a test that must hold the process's pipes itself. */
    public ProcessBuilder builder(String... arguments) {
        ProcessBuilder builder =
                new ProcessBuilder(withArguments(List.of(arguments)).command()).directory(home.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        return builder;
    }
}
