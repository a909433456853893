package hivesh.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Random;
import java.util.zip.InflaterInputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ChunksTest {
    @Property(tries = 200, seed = "1")
    void whatHiveWritesInflatesToTheSource(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        byte[] alphabet = {'\n', '\r', 2, 'n', 'e', 'r', (byte) 0xFF, (byte) 0x85, '\\'};
        byte[] source = new byte[1 + random.nextInt(random.nextInt(20) == 0 ? 700_000 : 600)];
        for (int i = 0; i < source.length; i++) {
            source[i] = alphabet[random.nextInt(alphabet.length)];
        }

        StringBuilder rebuilt = new StringBuilder();
        try (Chunks chunks = new Chunks(new ByteArrayInputStream(source), 7)) {
            for (Chunks.Chunk chunk = chunks.next(); chunk != null; chunk = chunks.next()) {
                InputStream written = new SequenceInputStream(
                        new ByteArrayInputStream(Base64.getDecoder().decode(chunk.base64())),
                        new ByteArrayInputStream(new byte[] {'\n'}));
                String line = new String(new InflaterInputStream(written).readAllBytes(), StandardCharsets.ISO_8859_1);
                assertThat(line).startsWith("000007").containsOnlyOnce("\n").doesNotContain("\r");
                rebuilt.append(line.substring(20)
                        .replace("\002n", "\n")
                        .replace("\002r", "\r")
                        .replace("\002e", "\002"));
            }
        }

        String text = new String(source, StandardCharsets.ISO_8859_1);
        assertThat(rebuilt).hasToString(text.endsWith("\n") ? text : text + "\n");
    }
}
