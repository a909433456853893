package hivesh.bench;

import hivesh.config.Directories;
import hivesh.config.PrivateFiles;
import hivesh.connect.sandbox.Sandbox;
import hivesh.connect.sandbox.SandboxAddress;
import hivesh.connect.sandbox.SandboxException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;

/** What the parts share: a sandbox of the benchmark's own, and the clients, each logged in to it. */
record Bench(Path root, Path work, Sandbox sandbox, SandboxAddress address) {
    /** The sandbox keeps its data between runs, and stops when this JVM ends. */
    static Bench start(Path root) throws IOException, SandboxException {
        Path work = Files.createDirectories(root.resolve("bench/target/work"));
        Sandbox sandbox = new Sandbox(Directories.of(Map.of("HOME", work.toString())), System.err::println);
        PrivateFiles.write(sandbox.folder().resolve("server.properties"), "sandbox.http.port=0\n");
        SandboxAddress address = sandbox.start();
        ProcessHandle server = sandbox.process().orElseThrow();
        Runtime.getRuntime().addShutdownHook(new Thread(server::destroy));
        return new Bench(root, work, sandbox, address);
    }

    /** The flags that log in at this URL, which may be that of a proxy in front of the server. */
    List<String> login(String url) {
        return List.of(
                "-u", url, "-n", address.user(), "-w", sandbox.passwordFile().toString());
    }

    Client hivesh() throws IOException, InterruptedException {
        return hivesh(address.url());
    }

    /** The real launcher, run often enough to have built its AOT cache. */
    Client hivesh(String url) throws IOException, InterruptedException {
        Client hivesh = offlineHivesh().with(login(url));
        hivesh.warmUp(3, "-e", "select 1");
        return hivesh;
    }

    Client offlineHivesh() {
        return client("hivesh", List.of(root.resolve("hivesh").toString()), false);
    }

    Client beeline3(String url) throws IOException, InterruptedException {
        return client("Beeline 3.1.3", peers().beeline("3.1.3", 8), false).with(login(url));
    }

    Client beeline4(String url) throws IOException, InterruptedException {
        List<String> command = peers().beeline("4.2.1", 21, "--enable-preview", "--enable-native-access=ALL-UNNAMED");
        return client("Beeline 4.2.1", command, true).with(login(url));
    }

    /** See {@link BareClient}. */
    Client bare(String url) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = List.of(
                java,
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                BareClient.class.getName());
        return client("bare client", command, false).with(login(url));
    }

    /** Runs statements that set a part up. */
    void sql(String... statements) throws SQLException {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        }
    }

    Connection connect() throws SQLException {
        return DriverManager.getConnection(address.url(), address.user(), address.password());
    }

    private Peers peers() {
        return new Peers(
                root.resolve("bench/peers"),
                Directories.of(System.getenv()).cache().resolve("bench"));
    }

    private Client client(String name, List<String> command, boolean needsTerminal) {
        // The user's own configuration and history stay out of it.
        Map<String, String> environment = Map.of(
                "XDG_CONFIG_HOME",
                work.resolve("config").toString(),
                "XDG_STATE_HOME",
                work.resolve("state").toString(),
                "LC_ALL",
                "C.UTF-8",
                "SHELL",
                "/bin/sh");
        return new Client(name, command, environment, work.resolve(name.replace(' ', '-') + ".out"), needsTerminal);
    }
}
