package hivesh.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A set of like tasks: a Tez vertex, or the map, reduce or local half of a MapReduce stage. */
public final class Vertex {
    /** Where its rows come from. */
    public enum Role {
        MAP,
        REDUCE,
        /** Builds a map join's hash table before the job. */
        LOCAL,
        /** The server reads the files itself. */
        FETCH
    }

    private final String name;
    private final Role role;
    private final List<Operator> operators = new ArrayList<>();
    private final Set<Vertex> inputs = new LinkedHashSet<>();
    private boolean decidedAtRunTime;

    Vertex(String name, Role role) {
        this.name = name;
        this.role = role;
    }

    public String name() {
        return name;
    }

    public Role role() {
        return role;
    }

    /** Its operators, each after the one that feeds it. */
    public List<Operator> operators() {
        return Collections.unmodifiableList(operators);
    }

    public List<Vertex> inputs() {
        return List.copyOf(inputs);
    }

    /** Whether MapReduce may swap it for a map join once it sees the sizes. */
    public boolean isDecidedAtRunTime() {
        return decidedAtRunTime;
    }

    void add(Operator operator) {
        operators.add(operator);
    }

    void readFrom(Vertex input) {
        inputs.add(input);
    }

    void decideAtRunTime() {
        decidedAtRunTime = true;
    }
}
