package hivesh.catalog;

/** A column of a table, with its type as DESCRIBE prints it. */
public record Field(String name, String type) {
    /** Whether it is STRING, VARCHAR or CHAR. */
    public boolean isText() {
        return type.equals("string") || type.startsWith("varchar") || type.startsWith("char");
    }
}
