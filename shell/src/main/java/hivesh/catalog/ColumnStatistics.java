package hivesh.catalog;

/** What ANALYZE stored about a column. It can be out of date. */
public record ColumnStatistics(long nulls, long distinct) {}
