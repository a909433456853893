package hivesh.plan;

import hivesh.plan.Vertex.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Builds a {@link Plan} from the JSON of EXPLAIN FORMATTED, with or without EXTENDED. */
final class PlanReader {
    private final StageGraph graph;
    private final JsonNode stages;
    private final ScanSources sources;
    private final List<Vertex> vertices = new ArrayList<>();
    private final Map<String, List<Vertex>> byStage = new HashMap<>();
    private @Nullable Engine engine;

    PlanReader(JsonNode explain, ScanSources sources) {
        this.graph = new StageGraph(explain);
        this.stages = explain.path("STAGE PLANS");
        this.sources = sources;
    }

    Plan read() {
        for (Map.Entry<String, JsonNode> stage : stages.properties()) {
            if (!graph.isAlternative(stage.getKey())) {
                readStage(stage.getKey(), stage.getValue());
            }
        }
        if (engine == Engine.MR) {
            byStage.forEach((stage, own) -> linkToEarlierStages(own.getFirst(), stage, new HashSet<>()));
        }
        vertices.forEach(vertex -> vertex.operators().forEach(this::connect));
        return new Plan(
                Optional.ofNullable(engine), List.copyOf(vertices), sources.scans(vertices), graph.mergesFiles());
    }

    private void readStage(String name, JsonNode stage) {
        int before = vertices.size();
        if (stage.has("Tez")) {
            engine = Engine.TEZ;
            readDag(stage.path("Tez"));
        } else if (stage.has("Map Reduce")) {
            engine = Engine.MR;
            JsonNode job = stage.path("Map Reduce");
            Vertex map = vertex(name + " map", Role.MAP, job.path("Map Operator Tree:"));
            sources.note(map, job);
            if (job.has("Reduce Operator Tree:")) {
                Vertex reduce = vertex(name + " reduce", Role.REDUCE, job.path("Reduce Operator Tree:"));
                reduce.readFrom(map);
                if (graph.isConditional(name)) {
                    reduce.decideAtRunTime();
                }
            }
        } else if (stage.has("Map Reduce Local Work")) {
            Vertex local = new Vertex(name + " local", Role.LOCAL);
            vertices.add(local);
            JsonNode work = stage.path("Map Reduce Local Work");
            work.path("Alias -> Map Local Operator Tree:").forEach(tree -> readOperators(tree, local, null));
            sources.noteLocal(local, work);
        } else if (stage.path("Fetch Operator").path("Processor Tree:").has("TableScan")) {
            JsonNode fetch = stage.path("Fetch Operator");
            sources.noteFetch(vertex("Fetch", Role.FETCH, fetch.path("Processor Tree:")), fetch);
        }
        if (vertices.size() > before) {
            byStage.put(name, List.copyOf(vertices.subList(before, vertices.size())));
        }
    }

    private void readDag(JsonNode dag) {
        Map<String, Vertex> named = new HashMap<>();
        for (Map.Entry<String, JsonNode> entry : dag.path("Vertices:").properties()) {
            JsonNode work = entry.getValue();
            if (work.has("Map Operator Tree:")) {
                Vertex map = vertex(entry.getKey(), Role.MAP, work.path("Map Operator Tree:"));
                named.put(entry.getKey(), map);
                sources.note(map, work);
            } else if (work.has("Reduce Operator Tree:")) {
                named.put(entry.getKey(), vertex(entry.getKey(), Role.REDUCE, work.path("Reduce Operator Tree:")));
            }
        }
        // A union is no vertex of its own: its members feed whatever reads it.
        JsonNode edges = dag.path("Edges:");
        named.forEach((name, vertex) -> {
            for (String parent : parents(edges.path(name), false)) {
                named.keySet().stream()
                        .filter(other -> other.equals(parent)
                                || parents(edges.path(other), true).contains(parent))
                        .sorted()
                        .map(named::get)
                        .forEach(vertex::readFrom);
            }
        });
    }

    private static List<String> parents(JsonNode edges, boolean unionsJoined) {
        return (edges.isArray() ? edges.valueStream() : Stream.of(edges))
                .filter(edge -> edge.path("type").asString("").equals("CONTAINS") == unionsJoined)
                .map(edge -> edge.path("parent").asString(""))
                .toList();
    }

    private Vertex vertex(String name, Role role, JsonNode tree) {
        Vertex vertex = new Vertex(name, role);
        vertices.add(vertex);
        readOperators(tree, vertex, null);
        return vertex;
    }

    private static void readOperators(JsonNode tree, Vertex vertex, @Nullable Operator parent) {
        if (tree.isArray()) {
            tree.forEach(branch -> readOperators(branch, vertex, parent));
            return;
        }
        for (Map.Entry<String, JsonNode> entry : tree.properties()) {
            Operator operator = new Operator(Operator.Type.of(entry.getKey()), entry.getValue(), vertex, parent);
            vertex.add(operator);
            if (parent != null) {
                parent.addChild(operator);
            }
            readOperators(entry.getValue().path("children"), vertex, operator);
        }
    }

    private void linkToEarlierStages(Vertex first, String stage, Set<String> visited) {
        if (!visited.add(stage)) {
            return;
        }
        for (String parent : graph.parents(stage)) {
            List<Vertex> earlier = byStage.get(parent);
            boolean local = earlier != null && earlier.getFirst().role() == Role.LOCAL;
            boolean readsEarlierJob = first.operators().stream().anyMatch(PlanReader::readsEarlierJob);
            if (earlier != null && (local || readsEarlierJob || first.role() != Role.LOCAL)) {
                first.readFrom(earlier.getLast());
            }
            // A map join's local stage stands between a job and the one whose output it streams.
            if (earlier == null || (local && readsEarlierJob)) {
                linkToEarlierStages(first, parent, visited);
            }
        }
    }

    /** Links an operator to those in other vertices that send it rows. */
    private void connect(Operator operator) {
        Vertex vertex = operator.vertex();
        Set<String> broadcast = vertex.operators().stream()
                .flatMap(other -> other.attribute("input vertices").valueStream())
                .map(node -> node.asString(""))
                .collect(Collectors.toSet());
        boolean first = operator.parent().isEmpty();
        for (Vertex input : vertex.inputs()) {
            for (Operator sender : input.operators()) {
                boolean shuffled = first && vertex.role() == Role.REDUCE && !broadcast.contains(input.name());
                boolean joined = operator.attribute("input vertices")
                        .valueStream()
                        .anyMatch(name -> name.asString("").equals(input.name()));
                boolean sent = sender.is(Operator.Type.SHUFFLE) && (shuffled || joined) && isAddressed(sender, vertex);
                boolean hashed = operator.is(Operator.Type.MAP_JOIN)
                        && sender.is(Operator.Type.HASH_TABLE)
                        && sender.attribute("keys").equals(operator.attribute("keys"));
                if (sent || hashed || (first && isIntermediate(operator, sender))) {
                    operator.feedFrom(sender);
                }
            }
        }
    }

    /** One Tez vertex can feed several, once the optimizer has shared a scan. */
    private static boolean isAddressed(Operator shuffle, Vertex receiver) {
        String addressee = shuffle.text("outputname");
        return addressee.isEmpty() || addressee.equals(receiver.name());
    }

    private static boolean readsEarlierJob(Operator scan) {
        return scan.is(Operator.Type.SCAN) && scan.text("alias").isEmpty();
    }

    private static boolean isIntermediate(Operator scan, Operator output) {
        return readsEarlierJob(scan)
                && output.is(Operator.Type.OUTPUT)
                && output.targetTable().isEmpty();
    }
}
