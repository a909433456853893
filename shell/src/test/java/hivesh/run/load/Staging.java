package hivesh.run.load;

import hivesh.testing.TestServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Looks for what a load has left in the server's scratch directory. */
final class Staging {
    private final TestServer server;
    private final List<String> before;

    /** What other tests' sessions hold now does not count. */
    Staging(TestServer server) {
        this.server = server;
        this.before = list();
    }

    List<String> left() {
        return list().stream().filter(path -> !before.contains(path)).toList();
    }

    private List<String> list() {
        String scratch = server.sql("set hive.exec.scratchdir").getFirst().split("=", 2)[1];
        while (true) {
            try (Stream<Path> all = Files.walk(Path.of(scratch))) {
                return all.map(Path::toString)
                        .filter(path -> path.startsWith(scratch + "/hivesh-") || path.contains("/_tmp_space.db/"))
                        .toList();
            } catch (UncheckedIOException _) {
                // A session removed a directory of its own meanwhile.
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
