package hivesh.template;

import hivesh.catalog.Field;
import hivesh.catalog.Table;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Node;
import hivesh.sql.syntax.TableName;
import hivesh.sql.syntax.Tree;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** What a CREATE statement that has yet to run tells of its table or view. */
public final class DeclaredTable {
    private DeclaredTable() {}

    public static Table of(TableName name, Tree create) {
        Node root = create.root();
        Map<String, String> details = root.is(Kind.CREATE_VIEW)
                ? Map.of("Table Type", "VIRTUAL_VIEW")
                : root.child(Kind.BUCKETED_BY)
                        .map(buckets ->
                                Map.of("Num Buckets", buckets.lastChild().token()))
                        .orElse(Map.of());
        return new Table(
                name, fields(root.child(Kind.COLUMN_LIST)), fields(root.child(Kind.PARTITIONED_BY)), details, Map.of());
    }

    public static boolean yieldsToExisting(Tree create) {
        return create.root().child(Kind.IF_NOT_EXISTS).isPresent();
    }

    private static List<Field> fields(Optional<Node> list) {
        return list.stream()
                .flatMap(node -> node.walk(inner -> !inner.is(Kind.COLUMN_DEFINITION)))
                .filter(node ->
                        node.is(Kind.COLUMN_DEFINITION) && node.children().size() > 1)
                .map(column -> new Field(
                        column.child(0).token(),
                        column.child(1).token().toLowerCase(Locale.ROOT).replaceFirst("^tok_", "")))
                .toList();
    }
}
