package hivesh.plan;

import hivesh.sql.syntax.TableName;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One step of a vertex, such as a filter or a join, linked to the steps around it. */
public final class Operator {
    /** The operators that hivesh tells apart. */
    public enum Type {
        SCAN("TableScan"),
        FILTER("Filter Operator"),
        SELECT("Select Operator"),
        GROUP_BY("Group By Operator"),
        SHUFFLE("Reduce Output Operator"),
        SHUFFLE_JOIN("Join Operator|Merge Join Operator"),
        MAP_JOIN("Map Join Operator|Sorted Merge Bucket Map Join Operator"),
        HASH_TABLE("HashTable Sink Operator"),
        WINDOW("PTF Operator"),
        LIMIT("Limit"),
        OUTPUT("File Output Operator"),
        PRUNING_EVENT("Dynamic Partitioning Event Operator"),
        OTHER("");

        private final String labels;

        Type(String labels) {
            this.labels = "|" + labels + "|";
        }

        static Type of(String label) {
            return Arrays.stream(values())
                    .filter(type -> type.labels.contains("|" + label + "|"))
                    .findFirst()
                    .orElse(OTHER);
        }
    }

    private static final Pattern TYPE_NOTE = Pattern.compile(" \\(type: (?:[^()]|\\([^()]*\\))*+\\)(?:, |$)");

    private final Type type;
    private final JsonNode attributes;
    private final Vertex vertex;
    private final @Nullable Operator parent;
    private final List<Operator> children = new ArrayList<>();
    private final List<Operator> feeders = new ArrayList<>();

    Operator(Type type, JsonNode attributes, Vertex vertex, @Nullable Operator parent) {
        this.type = type;
        this.attributes = attributes;
        this.vertex = vertex;
        this.parent = parent;
    }

    public boolean is(Type wanted) {
        return type == wanted;
    }

    public Vertex vertex() {
        return vertex;
    }

    /** The operator before it in its vertex. */
    public Optional<Operator> parent() {
        return Optional.ofNullable(parent);
    }

    public List<Operator> children() {
        return Collections.unmodifiableList(children);
    }

    /** Everything that sends it rows, from its own vertex or another. For a join, one for each side. */
    public List<Operator> inputs() {
        return Stream.concat(parent().stream(), feeders.stream()).toList();
    }

    /** This operator and all that come before it. */
    public Set<Operator> upstream() {
        return upstream(operator -> true);
    }

    /** As {@link #upstream()}, going back past only the operators that {@code pass} accepts. */
    public Set<Operator> upstream(Predicate<Operator> pass) {
        Set<Operator> found = new LinkedHashSet<>();
        Deque<Operator> pending = new ArrayDeque<>(List.of(this));
        while (!pending.isEmpty()) {
            Operator next = pending.remove();
            if (found.add(next) && pass.test(next)) {
                pending.addAll(next.inputs());
            }
        }
        return found;
    }

    /** An attribute, named without its colon; empty if there is none. */
    public String text(String name) {
        JsonNode value = attributes.path(name + ":");
        return value.isValueNode() ? value.asString("") : value.isEmpty() ? "" : value.toString();
    }

    /** An attribute that lists expressions, without their types. */
    public List<String> expressions(String name) {
        return TYPE_NOTE
                .splitAsStream(text(name))
                .filter(part -> !part.isBlank())
                .toList();
    }

    public boolean isJoin() {
        return type == Type.SHUFFLE_JOIN || type == Type.MAP_JOIN;
    }

    /** For a join, the kind of each of its pairings: {@code inner}, {@code left outer} and so on. */
    public List<String> joinKinds() {
        return attributes.path("condition map:").findValuesAsString("").stream()
                .map(kind -> kind.replaceFirst(" ?Join.*", "").toLowerCase(Locale.ROOT))
                .map(kind -> kind.equals("outer") ? "full outer" : kind)
                .toList();
    }

    public boolean isCrossJoin() {
        return isJoin()
                && attributes.has("keys:")
                && attributes
                        .path("keys:")
                        .valueStream()
                        .allMatch(key -> key.asString("").isBlank());
    }

    /** For an output, the table that it writes. */
    public Optional<TableName> targetTable() {
        String name = attributes.path("table:").path("name:").asString("");
        return type == Type.OUTPUT && !name.isEmpty() ? Optional.of(TableName.ofDotted(name)) : Optional.empty();
    }

    public boolean writesPlainText() {
        return text("compressed").equals("false")
                && attributes.path("table:").path("input format:").asString("").endsWith("TextInputFormat");
    }

    /** Follows one of its input expressions back to a scan's column, if nothing on the way computes it. */
    public Optional<String> sourceColumn(String expression) {
        if (parent == null) {
            return type == Type.SCAN && expression.matches("\\w+") ? Optional.of(expression) : Optional.empty();
        }
        if (parent.is(Type.SELECT)) {
            int index = parent.attributes
                    .path("outputColumnNames:")
                    .valueStream()
                    .map(node -> node.asString(""))
                    .toList()
                    .indexOf(expression);
            List<String> computed = parent.expressions("expressions");
            return index < 0 || index >= computed.size() ? Optional.empty() : parent.sourceColumn(computed.get(index));
        }
        return parent.is(Type.FILTER) || parent.is(Type.SCAN) ? parent.sourceColumn(expression) : Optional.empty();
    }

    JsonNode attribute(String name) {
        return attributes.path(name + ":");
    }

    void addChild(Operator child) {
        children.add(child);
    }

    void feedFrom(Operator feeder) {
        feeders.add(feeder);
    }
}
