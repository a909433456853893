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
    private Staging() {}

    static List<String> leftOn(TestServer server) {
        String scratch = server.sql("set hive.exec.scratchdir").get(0).split("=", 2)[1];
        while (true) {
            try (Stream<Path> all = Files.walk(Path.of(scratch))) {
                return all.map(Path::toString)
                        .filter(path -> path.contains("/hivesh-") && path.contains("/files")
                                || path.contains("/_tmp_space.db/"))
                        .toList();
            } catch (UncheckedIOException e) {
                // A session removed a directory of its own meanwhile.
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
