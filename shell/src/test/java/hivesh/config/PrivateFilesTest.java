package hivesh.config;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrivateFilesTest {
    @Test
    void aLinkedFileIsReplacedWhereItIs(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("dotfile"), "old");
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);

        PrivateFiles.write(link, "new");

        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
    }
}
