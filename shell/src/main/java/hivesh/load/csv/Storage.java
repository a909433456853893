package hivesh.load.csv;

import hivesh.catalog.Field;
import hivesh.catalog.Table;
import hivesh.load.LoadException;
import java.util.List;
import java.util.Set;

/** What is known, without a {@link Rehearsal}, about the values that a table gives back. */
final class Storage {
    static final String WAY_ROUND = "import into a new table, and INSERT from there if you mean to";

    private static final Set<String> EXACT_SERDES = Set.of(
            "org.apache.hadoop.hive.ql.io.orc.OrcSerde", "org.apache.hadoop.hive.ql.io.parquet.serde.ParquetHiveSerDe");
    private static final String ICEBERG = "org.apache.iceberg.mr.hive.HiveIcebergStorageHandler";
    private static final String DEFAULT_PARTITION = "__HIVE_DEFAULT_PARTITION__";
    private static final int MICROSECONDS_END = "2026-05-17 08:30:00.123456".length();

    private Storage() {}

    static void requireWritable(Table table) throws LoadException {
        if (table.isView()) {
            throw new LoadException(table.name() + " is a view");
        }
        // A rehearsal would write to the other system itself.
        if (table.parameters().containsKey("storage_handler") && !isIceberg(table)) {
            throw new LoadException(table.name()
                    + " keeps its rows in another system, so nothing shows that they would read back the same; "
                    + WAY_ROUND);
        }
        for (String property : List.of("skip.header.line.count", "skip.footer.line.count")) {
            if (!table.parameters().getOrDefault(property, "0").equals("0")) {
                throw new LoadException(table.name() + " has " + property
                        + ", so it would skip imported rows; use LOAD DATA LOCAL INPATH");
            }
        }
    }

    /** ORC and Parquet take dates and times through calendars and time zones, which can move them. */
    static boolean keepsEvery(Table table, Field field) {
        return isIceberg(table) || (EXACT_SERDES.contains(table.serde()) && !isTemporal(field));
    }

    static boolean isTemporal(Field field) {
        return field.type().equals("date") || field.type().equals("timestamp");
    }

    /** Refuses what no rehearsal would show, since it has no partitions and may start its files with other rows. */
    static void check(Table table, Field field, String value) throws Values.Unfit {
        if (value.startsWith("\uFEFF") && table.isText() && table.columns().indexOf(field) == 0) {
            throw new Values.Unfit("starts with a byte-order mark, which Hive drops from the start of a text file");
        }
        if (value.length() > MICROSECONDS_END && field.type().equals("timestamp") && isIceberg(table)) {
            throw new Values.Unfit("is finer than the microseconds that Iceberg holds");
        }
        if (value.isEmpty()
                && field.type().equals("boolean")
                && table.partitionColumns().contains(field)) {
            throw new Values.Unfit("cannot name a partition: Hive reads a boolean partition of NULLs as true");
        }
        if (field.isText() && table.partitionColumns().contains(field)) {
            Values.require(
                    !value.isEmpty() && !value.equals(DEFAULT_PARTITION),
                    "cannot name a partition: Hive would put it with the NULLs, in ",
                    DEFAULT_PARTITION);
            // A metastore's database may ignore blanks at the end of a name, and so merge two partitions.
            Values.require(
                    (!value.endsWith(" ") || field.type().startsWith("char"))
                            && value.chars().noneMatch(Character::isISOControl),
                    "cannot name a partition: ",
                    "it ends in a blank, or has a control character");
        }
    }

    private static boolean isIceberg(Table table) {
        return ICEBERG.equals(table.parameters().get("storage_handler"));
    }
}
