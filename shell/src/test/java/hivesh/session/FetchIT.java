package hivesh.session;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.testing.Hivesh;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Results in shapes that a real Hive does not give, or could not live through. */
class FetchIT {
    private final Hivesh hivesh = Hivesh.create().withArguments(List.of("--outputformat=tsv2", "--showHeader=false"));

    @Test
    void anEmptyBatchThatPromisesMoreIsNotTheEnd() throws IOException {
        List<String> all = IntStream.range(0, 1000).mapToObj(String::valueOf).toList();
        Deque<List<String>> batches =
                new ArrayDeque<>(List.of(List.of(), all.subList(0, 100), List.of(), List.of(), all.subList(100, 1000)));
        try (ScriptedServer server = new ScriptedServer(
                _ -> ScriptedServer.rows(batches.isEmpty() ? List.of() : batches.poll(), !batches.isEmpty()))) {
            assertThat(hivesh.run("-u", server.url(), "-e", "select s").lines()).isEqualTo(all);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"tsv2", "table"})
    void hugeRowsAfterShortOnesOverwhelmNeitherSide(String format) throws IOException {
        AtomicInteger sent = new AtomicInteger();
        AtomicInteger largestFetch = new AtomicInteger();
        String huge = "x".repeat(100_000);
        try (ScriptedServer server = new ScriptedServer(fetch -> {
            largestFetch.accumulateAndGet((int) fetch.getMaxRows(), Math::max);
            return ScriptedServer.rows(
                    IntStream.range(sent.get(), (int) Math.min(9200, sent.get() + fetch.getMaxRows()))
                            .mapToObj(row -> sent.incrementAndGet() <= 200 ? "short" : huge)
                            .toList(),
                    false);
        })) {
            List<String> counting = Stream.concat(
                            Stream.of("sh", "-c", "\"$@\" | grep -c xxx", "-"), hivesh.command().stream())
                    .toList();

            Hivesh.Result result = hivesh.withCommand(counting)
                    .withEnv("HIVESH_JAVA_OPTS", "-Xmx180m")
                    .run("-u", server.url(), "--outputformat=" + format, "-e", "select s");

            assertThat(result.out().strip()).as(result.err()).isEqualTo("9000");
            assertThat(largestFetch.get()).isLessThanOrEqualTo(1000);
        }
    }
}
