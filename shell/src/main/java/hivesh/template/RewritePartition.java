package hivesh.template;

import hivesh.catalog.Field;
import hivesh.catalog.Partition;
import hivesh.catalog.Size;
import hivesh.catalog.Table;
import hivesh.sql.Quoting;
import hivesh.sql.syntax.TableName;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Overwrites a partition from itself, to compact or compress its files. */
public final class RewritePartition extends Template {
    /** Text is missing: reading it turns 007 into 7 and a bad number into NULL, and drops undeclared fields. */
    private static final Set<String> TYPED_SERDES =
            Set.of("OrcSerde", "ParquetHiveSerDe", "AvroSerDe", "LazyBinaryColumnarSerDe");

    private static final Set<String> TEXT_SERDES = Set.of("LazySimpleSerDe", "ColumnarSerDe");
    private static final Pattern READING_OPTION = Pattern.compile(".*\\.delim|serialization\\..*|timestamp\\.formats");
    private static final String KEEP_COLUMNS = "; if the values that SELECT shows are all you need, add keep=columns";

    @Override
    public String name() {
        return "rewrite-partition";
    }

    @Override
    public String usage() {
        return "TABLE [COLUMN=VALUE]... [reducers=N] [keep=columns]";
    }

    @Override
    public String why() {
        return "Rewrites the same rows as a few even files. Nothing else may write the partition meanwhile";
    }

    @Override
    public boolean readsSql(List<String> arguments) {
        return false;
    }

    @Override
    Rewrite propose(Request request) throws Declined {
        TableName name = request.arguments().stream()
                .findFirst()
                .flatMap(TableName::parse)
                .orElseThrow(() -> new Declined("name the table, then its partition, as in events pt=0517"));
        Table table = request.facts()
                .table(name)
                .orElseThrow(() -> new Declined("cannot see the table " + name + "; this template needs a connection"));
        Map<String, String> values = new LinkedHashMap<>();
        for (Field column : table.partitionColumns()) {
            String value = request.option(column.name())
                    .orElseThrow(() -> new Declined("name the partition with " + column.name() + "=VALUE"));
            values.put(column.name(), value.matches("'.*'") ? Quoting.unquoteLiteral(value) : value);
        }
        List<String> rest = request.arguments().subList(1, request.arguments().size());
        new Request("", 0, rest, request.facts())
                .allowOnly(Stream.concat(values.keySet().stream(), Stream.of("reducers", "keep"))
                        .toArray(String[]::new));
        Partition partition = Partition.of(values);
        Optional<String> keep = request.option("keep").filter(_ -> !values.containsKey("keep"));
        Declined.when(keep.isPresent() && !keep.get().equals("columns"), "keep can only be columns");
        String sql = statement(table, partition, request.facts(), keep.isPresent(), request.number("reducers"));
        return new Rewrite(List.of(Edit.insert(Math.max(0, request.cursor()), sql + ";")), why());
    }

    /** The statement, without a semicolon. It starts with {@code !with}. */
    public static String statement(Table table, Partition partition, Facts facts) throws Declined {
        return statement(table, partition, facts, false, OptionalInt.empty());
    }

    private static String statement(
            Table table, Partition partition, Facts facts, boolean columnsSuffice, OptionalInt reducers)
            throws Declined {
        Table stored = requireRewritable(table, partition, facts, columnsSuffice);
        Size files = facts.files(stored, partition).orElse(Size.NONE);
        Declined.when(
                files.bytes() == 0 && (reducers.isEmpty() || !columnsSuffice),
                "found no data there, or could not list it");
        Declined.when(
                !columnsSuffice && !isWrittenByHive(stored, files),
                "Hive has no record of writing these files, so they may hold columns or types that the table does not"
                        + " declare" + KEEP_COLUMNS);
        return DistributeByRand.scope(reducers.orElse(DistributeByRand.reducersFor(files.bytes())))
                + "\ninsert overwrite table "
                + table.name().sql() + partition.clause() + "\n" + select(table, partition) + "\ndistribute by rand("
                + DistributeByRand.defaultSeed() + ")";
    }

    /** Returns the partition's own description. */
    private static Table requireRewritable(Table table, Partition partition, Facts facts, boolean columnsSuffice)
            throws Declined {
        Declined.when(!table.isPlainFiles(), table.name() + " has no files of its own");
        Declined.when(table.isTransactional(), table.name() + " is transactional; use ALTER TABLE ... COMPACT 'major'");
        Declined.when(table.isBucketed(), table.name() + " is bucketed, so its buckets decide its files");
        Declined.when(
                Stream.of("skip.header.line.count", "skip.footer.line.count")
                        .anyMatch(key ->
                                !table.parameters().getOrDefault(key, "0").equals("0")),
                table.name() + " skips lines of each file, and the new files would lose rows that way");
        String serde = StringUtils.substringAfterLast(table.serde(), ".");
        Declined.when(
                !TYPED_SERDES.contains(serde) && !TEXT_SERDES.contains(serde),
                table.name() + "'s SerDe may not write back all that it reads");
        Declined.when(
                TEXT_SERDES.contains(serde) && !columnsSuffice,
                table.name() + " is text, and would lose whatever does not fit its columns, such as the zeros of 007"
                        + " or an undeclared field" + KEEP_COLUMNS);
        Declined.when(
                partition.values().containsValue(Partition.DEFAULT_VALUE),
                "Hive does not let a statement name the default partition");
        Table stored = facts.partition(table, partition)
                .orElseThrow(() -> new Declined("cannot see that partition; check its values"));
        Declined.when(
                !layout(stored).equals(layout(table)),
                "the partition's columns, format or delimiters differ from its table's, so it could not read the new files");
        return stored;
    }

    private static List<Object> layout(Table table) {
        Map<String, String> options = new HashMap<>(table.parameters());
        options.keySet().removeIf(READING_OPTION.asMatchPredicate().negate());
        return List.of(table.columns(), table.serde(), table.inputFormat(), table.isBucketed(), options);
    }

    /**
     * An INSERT records how much it wrote; LOAD withdraws that record, and files put there by others outgrow it. ANALYZE
     * makes the same record, but other programs give their files a suffix.
     */
    private static boolean isWrittenByHive(Table stored, Size files) {
        return stored.parameters().getOrDefault("COLUMN_STATS_ACCURATE", "").contains("BASIC_STATS")
                && String.valueOf(files.bytes()).equals(stored.parameters().get("totalSize"))
                && files.largestBySuffix().keySet().equals(Set.of(""));
    }

    private static String select(Table table, Partition partition) {
        StringJoiner where = new StringJoiner(" and ", " where ", "").setEmptyValue("");
        partition.values().forEach((column, value) -> where.add(Quoting.name(column) + " = " + Quoting.literal(value)));
        String columns = table.columns().stream()
                .map(field -> Quoting.name(field.name()))
                .collect(Collectors.joining(", "));
        return "select " + columns + "\nfrom " + table.name().sql() + where;
    }
}
