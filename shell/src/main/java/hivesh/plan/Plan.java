package hivesh.plan;

import java.util.List;
import java.util.Optional;

/**
 * What the server would do for a statement. Of MapReduce's alternatives for a join it holds only the one that always
 * works.
 *
 * @param engine empty when no job runs
 * @param mergesFiles whether a later stage merges small output files
 */
public record Plan(Optional<Engine> engine, List<Vertex> vertices, List<Scan> scans, boolean mergesFiles) {
    public List<Operator> operators() {
        return vertices.stream().flatMap(vertex -> vertex.operators().stream()).toList();
    }

    public List<Operator> operators(Operator.Type type) {
        return operators().stream().filter(operator -> operator.is(type)).toList();
    }
}
