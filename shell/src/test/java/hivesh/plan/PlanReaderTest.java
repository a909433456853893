package hivesh.plan;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.advice.Recording;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.node.ObjectNode;

class PlanReaderTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    @Test
    void stagesThatWaitForEachOtherAreFollowedOnce() throws IOException {
        Plan plan = read(JSON.readTree("""
                {"STAGE DEPENDENCIES": {
                   "Stage-1": {"DEPENDENT STAGES": "Stage-2"},
                   "Stage-2": {"DEPENDENT STAGES": "Stage-3"},
                   "Stage-3": {"DEPENDENT STAGES": "Stage-2"}},
                 "STAGE PLANS": {"Stage-1": {"Map Reduce": {}}}}
                """));

        assertThat(plan.vertices()).map(Vertex::name).containsExactly("Stage-1 map");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2.3", "3.1", "4.0"})
    void aDamagedPlanStillHoldsTogether(String version) throws IOException {
        Random random = new Random(1);
        List<String> recorded = Recording.of(version).plans();
        assertThat(recorded).isNotEmpty();
        for (int round = 0; round < 200; round++) {
            JsonNode explain = JSON.readTree(pick(recorded, random));
            for (int change = 0; change < 4; change++) {
                damage(explain, random);
            }
            Plan plan = read(explain);

            assertThat(plan.vertices())
                    .containsAll(plan.vertices().stream()
                            .flatMap(vertex -> vertex.inputs().stream())
                            .toList())
                    .containsAll(plan.scans().stream()
                            .map(scan -> scan.operator().vertex())
                            .toList());
        }
    }

    /** Puts one part of the plan, or null, in the place of another. */
    private static void damage(JsonNode explain, Random random) {
        List<JsonNode> parts = parts(explain).toList();
        ObjectNode holder = (ObjectNode) pick(
                parts.stream()
                        .filter(part -> part.isObject() && !part.isEmpty())
                        .toList(),
                random);
        String field = pick(holder.propertyStream().map(Map.Entry::getKey).toList(), random);
        holder.set(field, random.nextInt(4) == 0 ? null : pick(parts, random).deepCopy());
    }

    private static Stream<JsonNode> parts(JsonNode node) {
        return Stream.concat(Stream.of(node), node.valueStream().flatMap(PlanReaderTest::parts));
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static Plan read(JsonNode explain) {
        return new PlanReader(explain, new ScanSources(Map.of(), Map.of())).read();
    }
}
