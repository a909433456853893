package hivesh.template;

import hivesh.catalog.Field;
import hivesh.catalog.Partition;
import hivesh.catalog.Table;
import hivesh.sql.Quoting;
import hivesh.sql.Statement;
import hivesh.sql.Variables;
import hivesh.sql.syntax.SyntaxException;
import hivesh.sql.syntax.TableName;
import hivesh.sql.syntax.Tree;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Overwrites a partition from itself, to compact or compress its files. */
public final class RewritePartition implements Template {
    private static final Set<String> LOSSLESS_SERDES = Set.of(
            "LazySimpleSerDe", "OrcSerde", "ParquetHiveSerDe", "AvroSerDe", "LazyBinaryColumnarSerDe", "ColumnarSerDe");

    @Override
    public String name() {
        return "rewrite-partition";
    }

    @Override
    public String usage() {
        return "TABLE [COLUMN=VALUE]... [reducers=N]";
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
    public Rewrite apply(Request request) throws Declined {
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
                .allowOnly(Stream.concat(values.keySet().stream(), Stream.of("reducers"))
                        .toArray(String[]::new));
        Partition partition = Partition.of(values);
        OptionalInt reducers = request.number("reducers");
        String sql = reducers.isPresent()
                ? statement(table, partition, reducers.getAsInt())
                : statement(table, partition, bytes(table, partition, request.facts()));
        return new Rewrite(List.of(Edit.insert(Math.max(0, request.cursor()), sql + ";")), why());
    }

    /** The statement for a partition of this size, without a semicolon. It starts with {@code !with}. */
    public static String statement(Table table, Partition partition, long bytes) throws Declined {
        return statement(table, partition, DistributeByRand.reducersFor(bytes));
    }

    private static String statement(Table table, Partition partition, int reducers) throws Declined {
        Declined.when(!table.isPlainFiles(), table.name() + " has no files of its own");
        Declined.when(table.isTransactional(), table.name() + " is transactional; use ALTER TABLE ... COMPACT 'major'");
        Declined.when(table.isBucketed(), table.name() + " is bucketed, so its buckets decide its files");
        Declined.when(
                Stream.of("skip.header.line.count", "skip.footer.line.count")
                        .anyMatch(key ->
                                !table.parameters().getOrDefault(key, "0").equals("0")),
                table.name() + " skips lines of each file, and the new files would lose rows that way");
        Declined.when(
                !LOSSLESS_SERDES.contains(StringUtils.substringAfterLast(table.serde(), ".")),
                table.name() + "'s SerDe may not write back all that it reads");
        Declined.when(
                partition.values().containsValue(Partition.DEFAULT_VALUE),
                "Hive does not let a statement name the default partition");
        return DistributeByRand.scope(reducers) + "\ninsert overwrite table "
                + table.name().sql() + partition.clause() + "\n" + select(table, partition) + "\ndistribute by rand("
                + DistributeByRand.defaultSeed() + ")";
    }

    private static String select(Table table, Partition partition) {
        StringJoiner where = new StringJoiner(" and ", " where ", "").setEmptyValue("");
        partition.values().forEach((column, value) -> where.add(Quoting.name(column) + " = " + Quoting.literal(value)));
        String columns = table.columns().stream()
                .map(field -> Quoting.name(field.name()))
                .collect(Collectors.joining(", "));
        return "select " + columns + "\nfrom " + table.name().sql() + where;
    }

    private static long bytes(Table table, Partition partition, Facts facts) throws Declined {
        try {
            // Checks the table first, for the better reason.
            statement(table, partition, 1);
            long bytes = facts.inputBytes(Tree.parse(Statement.of(select(table, partition)), Variables.NONE))
                    .orElse(0);
            Declined.when(bytes == 0, "found no data there; check the partition's values, or give reducers=N");
            return bytes;
        } catch (SyntaxException e) {
            throw new Declined(e.reason());
        }
    }
}
