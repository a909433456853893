package hivesh.sql.syntax;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The {@code INSERT INTO ...} or {@code INSERT OVERWRITE ...} before a SELECT. */
public record Target(Node node) {
    /** Equal for targets that name the same table and the same partition. */
    public record Place(TableName table, Map<String, String> staticPartition, List<String> dynamicColumns) {}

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

    /** Empty for a directory. */
    public Optional<Place> place(String database) {
        return table().map(name -> new Place(name.in(database), staticPartition(), dynamicColumns()));
    }

    /** Empty for a table. */
    public Optional<String> directory() {
        return node.child(Kind.DIRECTORY)
                .flatMap(directory -> directory.child(Kind.STRING))
                .flatMap(Node::string);
    }

    private Stream<Node> partitionSpec() {
        return node.find(Kind.PARTITION_SPEC).flatMap(spec -> spec.children().stream());
    }
}
