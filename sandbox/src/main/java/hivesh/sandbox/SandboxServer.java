package hivesh.sandbox;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.hive.common.LogUtils;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hive.service.server.HiveServer2;

/**
 * Starts the server, publishes its address, and ends it when it is idle. The shell learns that it runs from the lock on
 * {@code server.lock}, and that it is ready from {@code address.properties}.
 */
public final class SandboxServer {
    private static final Path ADDRESS = Path.of("address.properties");
    private static final int ALREADY_RUNNING = 75;

    private SandboxServer() {}

    public static void main(String[] args) {
        try (FileChannel lock =
                FileChannel.open(Path.of("server.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            if (!acquire(lock)) {
                System.exit(ALREADY_RUNNING);
            }
            Runtime.getRuntime().addShutdownHook(new Thread(SandboxServer::shutDown));
            serve();
            // Exiting here keeps the lock until the process is gone.
            System.exit(0);
        } catch (Throwable failure) {
            failure.printStackTrace();
            System.err.println("hivesh: error: " + Throwables.getRootCause(failure));
            Runtime.getRuntime().halt(1);
        }
    }

    private static boolean acquire(FileChannel lock) throws IOException, InterruptedException {
        // A shell that asks whether the server runs holds the lock for an instant.
        for (int attempt = 0; attempt < 50; attempt++) {
            if (lock.tryLock() != null) {
                lock.truncate(0)
                        .write(StandardCharsets.UTF_8.encode(
                                ProcessHandle.current().pid() + "\n"));
                return true;
            }
            Thread.sleep(20);
        }
        return false;
    }

    private static void serve() throws Exception {
        System.err.println("hivesh: starting the sandbox (Hive 4.0.1)");
        Path data = Files.createDirectories(Path.of("data").toAbsolutePath());
        Path run = Path.of("run").toAbsolutePath();
        FileUtils.deleteDirectory(run.toFile());
        System.setProperty(
                "java.io.tmpdir", Files.createDirectories(run.resolve("tmp")).toString());
        System.setProperty("derby.stream.error.file", run.resolve("derby.log").toString());
        System.setProperty("hive.log.dir", run.toString());

        ServerSettings settings = ServerSettings.read(Path.of("server.properties"), data, run);
        settings.setSystemProperties();
        DataFormat.bringUpToDate(data, settings.metastoreUrl());
        HiveServer2 server;
        int port;
        // Holding the port while Hive initialises keeps anything else from taking it.
        try (ServerSocket reserved = new ServerSocket(settings.port(), 1, InetAddress.getLoopbackAddress())) {
            port = reserved.getLocalPort();
            settings.writeSiteFiles(Path.of("conf"), port);
            LogUtils.initHiveLog4j();
            HiddenFolders.allowAboveAcidTables();
            server = new HiveServer2();
            server.init(new HiveConf());
        }
        Transactions.abortLeftovers(server.getHiveConf());
        server.start();
        Transactions.startUpkeep(server.getHiveConf());
        IdleWatch idleWatch = new IdleWatch(server, ADDRESS);
        String address = "port=" + port + "\n";
        if (settings.httpPort().isPresent()) {
            HttpService http =
                    new HttpService(server.getCliService(), settings.httpPort().getAsInt());
            http.init(server.getHiveConf());
            http.start();
            address += "httpPort=" + http.getPortNumber() + "\n";
        }
        if (settings.wantsSamples()) {
            new SampleData(data).createOnce(server.getCliService());
        }
        Files.move(Files.writeString(run.resolve("address"), address), ADDRESS, StandardCopyOption.ATOMIC_MOVE);
        idleWatch.awaitIdle(settings.idleLimit());
    }

    /** Only the metastore has anything to save, so Hive's own slow shutdown is not waited for. */
    private static void shutDown() {
        try {
            Files.deleteIfExists(ADDRESS);
            DriverManager.getConnection("jdbc:derby:;shutdown=true").close();
        } catch (IOException | SQLException e) {
            // Derby reports success as an exception too.
            System.err.println(e.getMessage());
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }
}
