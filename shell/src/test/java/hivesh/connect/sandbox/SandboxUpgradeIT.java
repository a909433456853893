package hivesh.connect.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.config.Directories;
import hivesh.testing.Await;
import hivesh.testing.Hivesh;
import hivesh.testing.Running;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/**
 * Opens a folder that release 0.1.0 made, with these commands. The metastore records absolute paths, so the {@code
 * server.properties} in the archive puts the warehouse under {@code /proc/self/cwd}, which moves with the folder.
 *
 * <pre>
 * hivesh --sandbox -f made-by-0.1.0.sql
 * hivesh --sandbox --outputformat=tsv2 -f read.sql &gt;read-by-0.1.0.tsv
 * hivesh sandbox stop
 * tar -C "$XDG_DATA_HOME/hivesh/sandbox" -czf 0.1.0.tar.gz data server.properties
 * </pre>
 */
@Tag("slow")
@Timeout(600)
@EnabledOnOs(OS.LINUX)
class SandboxUpgradeIT {
    private final Hivesh hivesh = Hivesh.create();
    private final Sandbox sandbox =
            new Sandbox(Directories.of(Map.of("HOME", hivesh.home().toString())), System.err::println);

    @AfterEach
    void stop() throws SandboxException {
        sandbox.stop();
    }

    @Test
    void anOldFolderOpensWholeAfterAnUpgradeThatWasKilled() throws Exception {
        String folder = Files.createDirectories(sandbox.folder()).toString();
        hivesh.withCommand(List.of("tar"))
                .run("-C", folder, "--no-same-owner", "-xzf", resource("0.1.0.tar.gz"))
                .lines();
        long oldFiles = tableAndIndexFiles();
        try (Running starting = hivesh.start("sandbox", "start")) {
            Await.until("the first new table", () -> tableAndIndexFiles() > oldFiles);
            sandbox.process().orElseThrow().destroyForcibly();
            assertThat(starting.await().err()).contains("upgrading the sandbox's metastore");
        }

        assertThat(run("-f", resource("read.sql")))
                .containsExactlyElementsOf(Files.readAllLines(Path.of(resource("read-by-0.1.0.tsv"))));
        assertThat(sandbox.folder().resolve("data/format")).hasContent("2");
        assertThat(run("--showHeader=false", "-e", """
                        use shop;
                        create transactional table ledger (id int, amount int) partitioned by (pt string) stored as orc;
                        insert into ledger select id, amount, pt from orders;
                        update ledger set amount = 0 where id = 2;
                        insert into orders partition (pt='北京') select 3, 30, array('d');
                        select * from ledger order by id;
                        select id from big order by id;
                        drop database shop cascade;
                        """)).containsExactly("1\t9\t20260101", "2\t0\t北京", "2", "3");
    }

    private long tableAndIndexFiles() throws IOException {
        try (Stream<Path> files = Files.list(sandbox.folder().resolve("data/metastore/seg0"))) {
            return files.count();
        }
    }

    private List<String> run(String... arguments) {
        return hivesh.withArguments(List.of("--sandbox", "--outputformat=tsv2"))
                .run(arguments)
                .lines();
    }

    private static String resource(String name) throws URISyntaxException {
        return Path.of(SandboxUpgradeIT.class.getResource(name).toURI()).toString();
    }
}
