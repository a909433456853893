package hivesh.run.advice;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SlowServerTest {
    @Test
    void forgivesOneTimeoutThenDoublesItsRestUntilASuccess() {
        SlowServer server = new SlowServer();

        assertThat(IntStream.range(0, 7).mapToObj(i -> server.noteTimeout(0).toMinutes()))
                .containsExactly(0L, 1L, 2L, 4L, 8L, 16L, 16L);
        assertThat(server.isResting(Duration.ofMinutes(15).toNanos())).isTrue();
        assertThat(server.isResting(Duration.ofMinutes(17).toNanos())).isFalse();

        server.noteSuccess();
        assertThat(server.noteTimeout(0)).isZero();
        assertThat(server.isResting(0)).isFalse();
    }
}
