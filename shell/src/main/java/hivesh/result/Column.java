package hivesh.result;

/** A result column, named as the server names it (often {@code table.column}). */
public record Column(String name, HiveType type) {}
