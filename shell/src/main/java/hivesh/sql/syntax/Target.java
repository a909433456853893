package hivesh.sql.syntax;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The {@code INSERT INTO ...} or {@code INSERT OVERWRITE ...} before a SELECT. */
public record Target(Node node) {
    public boolean overwrites() {
        return node.is(Kind.OVERWRITE);
    }

    /** Empty for a directory. */
    public Optional<TableName> table() {
        return node.find(Kind.TABLE_NAME).findFirst().map(Tree::tableName);
    }

    /** The partition columns that are given a value, with that value unquoted. */
    public Map<String, String> staticPartition() {
        Map<String, String> values = new TreeMap<>();
        partitionSpec()
                .filter(part -> part.children().size() > 1)
                .forEach(part -> values.put(
                        part.child(0).token(),
                        part.child(1).string().orElse(part.child(1).shape())));
        return values;
    }

    /** The partition columns whose values come from the rows. */
    public List<String> dynamicColumns() {
        return partitionSpec()
                .filter(part -> part.children().size() == 1)
                .map(part -> part.child(0).token())
                .toList();
    }

    /** Whether both name the same table and the same partition. */
    public boolean isSameAs(Target other, String database) {
        return sharesTable(other, database)
                && staticPartition().equals(other.staticPartition())
                && dynamicColumns().equals(other.dynamicColumns());
    }

    public boolean sharesTable(Target other, String database) {
        return table().isPresent()
                && table().map(name -> name.in(database)).equals(other.table().map(name -> name.in(database)));
    }

    private Stream<Node> partitionSpec() {
        return node.find(Kind.PARTITION_SPEC).flatMap(spec -> spec.children().stream());
    }
}
