package hivesh.template;

import hivesh.catalog.Field;
import hivesh.catalog.Partition;
import hivesh.catalog.Size;
import hivesh.catalog.Table;
import hivesh.sql.Variables;
import hivesh.sql.syntax.ColumnRef;
import hivesh.sql.syntax.Node;
import hivesh.sql.syntax.Relation;
import hivesh.sql.syntax.Select;
import hivesh.sql.syntax.TableName;
import hivesh.sql.syntax.Tree;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** What a template or a rule may know beyond the text. By default that is nothing. */
public interface Facts {
    Facts NONE = new Facts() {};

    /** A column of a stored table. */
    record StoredColumn(Relation relation, Table table, Field field) {
        public boolean isPartitionColumn() {
            return table.isPartitionColumn(field.name());
        }
    }

    default String database() {
        return "default";
    }

    default Variables variables() {
        return Variables.NONE;
    }

    /** The name may lack its database. */
    default Optional<Table> table(TableName name) {
        return Optional.empty();
    }

    /** A partition as the server describes it at this moment. */
    default Optional<Table> partition(Table table, Partition partition) {
        return Optional.empty();
    }

    /** The files of a partition that has this description, listed at this moment. */
    default Optional<Size> files(Table described, Partition partition) {
        return Optional.empty();
    }

    /** A Hive setting, if the user or the script has set it. */
    default Optional<String> chosenSetting(String key) {
        return Optional.ofNullable(variables().hiveconfs().get(key));
    }

    /** How much the statement reads. */
    default OptionalLong inputBytes(Tree statement) {
        return OptionalLong.empty();
    }

    default Optional<Table> table(Relation relation) {
        return relation.table().flatMap(this::table);
    }

    /** The stored column that an expression names, if it is nothing but that. */
    default Optional<StoredColumn> column(Node expression) {
        Optional<ColumnRef> reference = ColumnRef.of(expression);
        List<Relation> relations =
                Select.around(expression).map(Select::relations).orElse(List.of());
        // A name that a known table has cannot also be a subquery's: Hive would call it ambiguous.
        return reference.flatMap(column -> relations.stream()
                .filter(relation ->
                        column.qualifier().isEmpty() || relation.alias().equals(column.qualifier()))
                .flatMap(relation -> table(relation)
                        .flatMap(table ->
                                table.field(column.name()).map(field -> new StoredColumn(relation, table, field)))
                        .stream())
                .findFirst());
    }
}
