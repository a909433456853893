package hivesh.catalog;

import hivesh.sql.Quoting;
import java.util.List;
import java.util.stream.Collectors;

/** A column of a table, with its type as DESCRIBE prints it. */
public record Field(String name, String type) {
    /** Whether it is STRING, VARCHAR or CHAR. */
    public boolean isText() {
        return type.equals("string") || type.startsWith("varchar") || type.startsWith("char");
    }

    /** The names for SQL, in brackets. */
    public static String list(List<Field> fields) {
        return fields.stream().map(field -> Quoting.name(field.name())).collect(Collectors.joining(", ", "(", ")"));
    }
}
