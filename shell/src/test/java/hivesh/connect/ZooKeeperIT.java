package hivesh.connect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hivesh.proxy.FaultProxy;
import hivesh.testing.Hivesh;
import hivesh.testing.Project;
import hivesh.testing.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.hive.org.apache.curator.framework.CuratorFramework;
import org.apache.hive.org.apache.curator.framework.CuratorFrameworkFactory;
import org.apache.hive.org.apache.curator.retry.RetryNTimes;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real ZooKeeper, from the sandbox's libraries, with which a real server registers itself. */
@Tag("slow")
class ZooKeeperIT {
    @Test
    void aServerIsDiscoveredPastADeadOneAndReattachedTo(@TempDir Path directory) throws Exception {
        TestServer.shared().sandbox();
        int port = Links.freePort();
        String quorum = "127.0.0.1:" + port;
        Process zooKeeper = start(directory, port);
        try (TestServer server = TestServer.start(
                        "discovered",
                        Map.of(
                                "hive.server2.support.dynamic.service.discovery",
                                "true",
                                "hive.zookeeper.quorum",
                                quorum,
                                "sandbox.samples",
                                "false"));
                FaultProxy proxy = new FaultProxy(server.url());
                CuratorFramework nodes = CuratorFrameworkFactory.newClient(quorum, new RetryNTimes(10, 500))) {
            String url = "jdbc:hive2://" + quorum + "/;serviceDiscoveryMode=zooKeeper;zooKeeperNamespace=";
            assertThat(Hivesh.create()
                            .withArguments(server.arguments(url + "hiveserver2"))
                            .run("-e", "select 6 * 7")
                            .out())
                    .contains("42");
            Links.assertRefused(
                    Hivesh.create(), server.arguments(url + "empty"), "names no HiveServer2", "zooKeeperNamespace");

            nodes.start();
            for (String address :
                    List.of("127.0.0.1:" + Links.freePort(), proxy.url().split("/")[2])) {
                nodes.create()
                        .creatingParentsIfNeeded()
                        .forPath("/proxied/serverUri=" + address, address.getBytes(UTF_8));
            }
            assertThat(Links.userAfterReattach(Hivesh.create().withArguments(server.arguments(url + "proxied")), proxy))
                    .isEqualTo(server.user());
        } finally {
            zooKeeper.destroy();
        }
    }

    private static Process start(Path directory, int port) throws IOException {
        Path config = Files.writeString(
                directory.resolve("zoo.cfg"),
                "clientPortAddress=127.0.0.1\nadmin.enableServer=false\nclientPort=" + port + "\ndataDir=" + directory
                        + "\n");
        return new ProcessBuilder(
                        System.getProperty("java.home") + "/bin/java",
                        "-cp",
                        Project.ROOT + "/sandbox/target/lib/*",
                        "org.apache.zookeeper.server.ZooKeeperServerMain",
                        config.toString())
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .redirectOutput(directory.resolve("log").toFile())
                .start();
    }
}
