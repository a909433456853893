package hivesh.sql.syntax;

import hivesh.sql.Span;
import java.util.List;
import java.util.Optional;

/** A table, a WITH name or a subquery in FROM. */
public record Relation(Node node) {
    /** The relations in a FROM clause or on one side of a join. */
    public static List<Relation> allIn(Node source) {
        return source.walk(node -> node.kind().isJoin() || node.is(Kind.LATERAL_VIEW))
                .filter(node -> node.is(Kind.TABLE) || node.is(Kind.SUBQUERY))
                .map(Relation::new)
                .toList();
    }

    /** The name by which columns refer to it. */
    public String alias() {
        return node.child(Kind.NAME)
                .map(Node::token)
                .or(() -> name().map(TableName::table))
                .orElse("");
    }

    /** The stored table or view; empty for a subquery or a WITH name. */
    public Optional<TableName> table() {
        return name().filter(name -> !name.database().isEmpty() || !isDefinedByWith(name.table()));
    }

    /** The table's name as written, or else the whole relation. */
    public Span nameSpan() {
        return node.child(Kind.TABLE_NAME).orElse(node).span();
    }

    private Optional<TableName> name() {
        return node.child(Kind.TABLE_NAME).map(Tree::tableName);
    }

    /** In {@code with t as (select * from t)} the inner name is the stored table. */
    private boolean isDefinedByWith(String name) {
        return node.ancestors()
                .flatMap(ancestor -> ancestor.child(Kind.WITH).stream())
                .flatMap(with -> with.childNamed(name).stream())
                .anyMatch(definition -> node.ancestors().noneMatch(definition::equals));
    }
}
