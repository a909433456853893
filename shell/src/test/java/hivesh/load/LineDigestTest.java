package hivesh.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LineDigestTest {
    @TempDir
    Path directory;

    @Test
    void countsLinesAsHadoopDoes() throws IOException {
        assertThat(digest("a\r\n\nb\r\rc").lines()).isEqualTo(5);
        assertThat(digest("").lines()).isZero();
        assertThat(digest("a\nb")).isEqualTo(digest("a\nb\n"));
    }

    @Test
    void noticesLinesThatChangedOrMoved() throws IOException {
        assertThat(List.of(
                        digest("a\nb\n"), digest("b\na\n"), digest("a\nc\n"), digest("a\r\nb\n"), digest("a\nb\n\n")))
                .doesNotHaveDuplicates();
    }

    private LineDigest digest(String text) throws IOException {
        return LineDigest.of(new Payload.OnDisk(Files.writeString(directory.resolve("file"), text)));
    }
}
