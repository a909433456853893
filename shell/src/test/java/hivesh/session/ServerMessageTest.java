package hivesh.session;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class ServerMessageTest {
    @Provide
    Arbitrary<String> messages() {
        return Arbitraries.of(
                        "FAILED: ",
                        ". Vertex ",
                        "[",
                        ": ",
                        "\n",
                        "\r",
                        "\n\tat a.B.c(B.java:1)",
                        "\nCaused by: ",
                        "java.io.IOException: ",
                        "a.".repeat(1500),
                        "\uD83C")
                .list()
                .ofMaxSize(20)
                .map(pieces -> String.join("", pieces));
    }

    @Property(seed = "1", tries = 500)
    void anyMessageComesOutShortAndWithItsLastCause(@ForAll("messages") String message) {
        assertThat(ServerMessage.cause(message)).hasSizeLessThan(4100);
        assertThat(ServerMessage.cause(message + "\nCaused by: java.io.IOException: disk full"))
                .hasSizeLessThan(4100)
                .contains("IOException: disk full");
    }
}
