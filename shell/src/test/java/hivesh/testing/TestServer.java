package hivesh.testing;

import hivesh.config.Directories;
import hivesh.config.PrivateFiles;
import hivesh.connect.sandbox.Sandbox;
import hivesh.connect.sandbox.SandboxAddress;
import java.io.IOException;
import java.io.Writer;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Assumptions;

/**
 * A real HiveServer2 for integration tests: the product's own sandbox, with HTTP transport switched on.
 *
 * <p>{@code -Dhivesh.test.keep=true} leaves the shared one running, with its data, for the next run. {@code
 * -Dhivesh.test.url} replaces it with any server, along with {@code .user}, {@code .password} and {@code .httpUrl}.
 */
public final class TestServer implements AutoCloseable {
    private static final boolean KEEP = Boolean.getBoolean("hivesh.test.keep");
    private static TestServer shared;

    private final Path home;
    private final Sandbox sandbox;
    private final SandboxAddress address;
    private final String httpUrl;

    private TestServer(Path home, Sandbox sandbox, SandboxAddress address, String httpUrl) throws IOException {
        this.home = home;
        this.sandbox = sandbox;
        this.address = address;
        this.httpUrl = httpUrl;
        PrivateFiles.write(passwordFile(), address.password());
    }

    /** The one server of the whole run. Tests keep to databases of their own, and never stop it. */
    public static synchronized TestServer shared() {
        if (shared == null) {
            String url = System.getProperty("hivesh.test.url", "");
            shared = unchecked(() -> url.isEmpty() ? launch("shared", Map.of(), KEEP) : external(url));
        }
        return shared;
    }

    /** A further, empty server with these lines in its {@code server.properties}. Close it when done. */
    public static TestServer start(String name, Map<String, String> settings) {
        return unchecked(() -> launch(name, settings, false));
    }

    public String url() {
        return address.url();
    }

    /** Skips the test if the suite was pointed at a server without one. */
    public String httpUrl() {
        Assumptions.assumeTrue(httpUrl != null, "no -Dhivesh.test.httpUrl");
        return httpUrl;
    }

    public int port() {
        return portOf(url());
    }

    public int httpPort() {
        return portOf(httpUrl());
    }

    public String user() {
        return address.user();
    }

    public String password() {
        return address.password();
    }

    public Path passwordFile() {
        return home.resolve("password");
    }

    /** The flags that log in at this URL, which may be that of a proxy in front of the server. */
    public List<String> arguments(String url) {
        return List.of("-u", url, "-n", user(), "-w", passwordFile().toString());
    }

    /** Skips the test if the suite was pointed at another server. */
    public Sandbox sandbox() {
        Assumptions.assumeTrue(sandbox != null, "needs the sandbox");
        return sandbox;
    }

    public boolean isSandbox() {
        return sandbox != null;
    }

    /** Such as 4. */
    public int majorVersion() {
        return unchecked(() -> {
            try (Connection connection = connect()) {
                return Integer.parseInt(
                        connection.getMetaData().getDatabaseProductVersion().split("\\.")[0]);
            }
        });
    }

    /** The value of XDG_DATA_HOME under which {@code --sandbox} means this server. */
    public Path dataHome() {
        return sandbox().folder().getParent().getParent();
    }

    /** A plain JDBC connection, which shares no code with the shell. */
    public Connection connect() throws SQLException {
        return DriverManager.getConnection(url(), user(), password());
    }

    /** Runs the statements in one new session, and returns the last one's rows with tabs between their values. */
    public List<String> sql(String... statements) {
        return unchecked(() -> {
            List<String> rows = List.of();
            try (Connection connection = connect();
                    Statement statement = connection.createStatement()) {
                for (String sql : statements) {
                    rows = statement.execute(sql) ? rows(statement.getResultSet()) : List.of();
                }
            }
            return rows;
        });
    }

    /** Makes an empty database, in place of what an earlier run left under that name. */
    public void createDatabase(String name) {
        sql("drop database if exists " + name + " cascade", "create database " + name);
    }

    /** Stops the server and starts it again, with the same ports, password and data. */
    public void restart() {
        close();
        unchecked(sandbox()::start);
    }

    @Override
    public void close() {
        if (this == shared) {
            throw new IllegalStateException("other tests need the shared server; use TestServer.start");
        }
        unchecked(sandbox::stop);
    }

    private static TestServer external(String url) throws IOException {
        SandboxAddress address = new SandboxAddress(
                url,
                System.getProperty("hivesh.test.user", System.getProperty("user.name")),
                System.getProperty("hivesh.test.password", "none"));
        return new TestServer(
                Project.scratch("servers/external"), null, address, System.getProperty("hivesh.test.httpUrl"));
    }

    private static TestServer launch(String name, Map<String, String> settings, boolean keep) throws Exception {
        Path home = Project.scratch("servers/" + name);
        Sandbox sandbox = new Sandbox(Directories.of(Map.of("HOME", home.toString())), System.err::println);
        if (!keep) {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> unchecked(sandbox::stop)));
        }
        if (!keep || sandbox.address().isEmpty()) {
            sandbox.reset();
            configure(sandbox, settings);
        }
        SandboxAddress address = sandbox.start();
        return new TestServer(
                home, sandbox, address, sandbox.httpAddress().orElseThrow().url());
    }

    private static void configure(Sandbox sandbox, Map<String, String> settings) throws IOException {
        Properties properties = new Properties();
        try (ServerSocket binary = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                ServerSocket http = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            properties.setProperty("hive.server2.thrift.port", String.valueOf(binary.getLocalPort()));
            properties.setProperty("sandbox.http.port", String.valueOf(http.getLocalPort()));
        }
        properties.putAll(settings);
        try (Writer out = Files.newBufferedWriter(sandbox.folder().resolve("server.properties"))) {
            properties.store(out, null);
        }
    }

    private static List<String> rows(ResultSet result) throws SQLException {
        List<String> rows = new ArrayList<>();
        while (result.next()) {
            StringJoiner row = new StringJoiner("\t");
            for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                row.add(Objects.toString(result.getString(column), "NULL"));
            }
            rows.add(row.toString());
        }
        return rows;
    }

    private static int portOf(String url) {
        return Integer.parseInt(url.replaceFirst("^jdbc:hive2://[^/]*:(\\d+).*", "$1"));
    }

    private static <T> T unchecked(Callable<T> action) {
        try {
            return action.call();
        } catch (Exception e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }
}
