package hivesh.load.csv;

import hivesh.catalog.Field;
import hivesh.catalog.Table;
import hivesh.load.LoadException;
import hivesh.load.Server;
import hivesh.load.TemporaryTable;
import hivesh.session.SessionException;
import hivesh.sql.Quoting;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Writes the rows into a temporary table that is stored like the target, and reads them back. SerDes change values
 * without a word, each in its own ways and by version, so the server is asked instead of being second-guessed.
 */
final class Rehearsal {
    private static final Map<String, String> NO_STATISTICS = Map.of("hive.stats.autogather", "false");
    private static final int CHARACTERS_FETCHED = 200;

    /** One of the target's columns, with expressions for its cell as text and as a value of its type. */
    record Cell(Field field, String text, String value) {
        /** A date is compared with the file's own text, since even the cast can move it. */
        String sent() {
            return Storage.isTemporal(field)
                    ? "if(" + text + " = '', cast(null as string), " + text + ")"
                    : "cast(" + value + " as string)";
        }

        String readBack() {
            return "cast(" + Quoting.name(field.name()) + " as string)";
        }
    }

    private final Server server;
    private final Table target;
    private final List<Cell> cells;
    private final String source;
    private final CsvFile csv;

    /** {@code source} is a FROM clause for the cells' expressions, in which {@code v[0]} is the row's line. */
    Rehearsal(Server server, Table target, List<Cell> cells, String source, CsvFile csv) {
        this.server = server;
        this.target = target;
        this.cells = cells;
        this.source = source;
        this.csv = csv;
    }

    void run() throws LoadException, SessionException {
        try (TemporaryTable copy = TemporaryTable.create(server, definition())) {
            String table = copy.name().sql();
            server.query(
                    "insert into table " + table + " "
                            + Field.list(cells.stream().map(Cell::field).toList()) + " select " + each(Cell::value)
                            + " from " + source,
                    NO_STATISTICS);
            if (!readsBack(table)) {
                throw firstChange(table);
            }
        } catch (SessionException e) {
            if (e.kind() != SessionException.Kind.FAILED) {
                throw e;
            }
            throw new LoadException("a trial of the rows in a table stored like " + target.name() + " failed: "
                    + e.getMessage() + "\nNothing was imported; " + Storage.WAY_ROUND + ".");
        }
    }

    private String definition() throws LoadException, SessionException {
        String original = String.join(
                "\n", server.query("show create table " + target.name().sql()).lines());
        return target.columns().stream()
                        .map(field -> Quoting.name(field.name()) + " " + field.type())
                        .collect(Collectors.joining(", ", "(", ") "))
                + StorageClause.like(target, original);
    }

    /** Compares the two sides' counts and checksums of whole rows. */
    private boolean readsBack(String table) throws SessionException {
        Function<Function<Cell, String>, String> checksum = side -> "cast(conv(substr(md5(concat("
                + each(cell -> delimited(side.apply(cell))) + ")), 1, 8), 16, 10) as bigint)";
        List<@Nullable String> differences = server
                .query("select sum(side), sum(side * checksum) from (select 1 side, "
                        + checksum.apply(Cell::sent) + " checksum from " + source + " union all select -1 side, "
                        + checksum.apply(Cell::readBack) + " checksum from " + table + ") sides")
                .rows()
                .stream()
                .flatMap(List::stream)
                .toList();
        return differences.equals(List.of("0", "0"));
    }

    /** A value that came back nowhere is the likeliest cause; those after it may only have been shifted. */
    private LoadException firstChange(String table) throws SessionException {
        List<List<@Nullable String>> found = server.query("select min(if(sent = 1, n, null)) first_line, place,"
                        + " substr(cell, 1, " + CHARACTERS_FETCHED + ") shown, max(1 - sent) returned from"
                        + " (select 1 sent, cast(v[0] as bigint) n, place, cell from " + source + exploded(Cell::sent)
                        + " union all select 0 sent, 0L n, place, cell from (select array(" + each(Cell::readBack)
                        + ") a from " + table
                        + ") stored_rows lateral view posexplode(a) each_cell as place, cell) sides"
                        + " group by place, cell having sum(sent) > sum(1 - sent)"
                        + " order by returned, first_line, place limit 1")
                .rows();
        String why = " would not read back the same from " + target.name() + ", which is stored by "
                + StringUtils.substringAfterLast(target.serde(), '.')
                + "; import into a new table, which holds any text";
        if (found.isEmpty()) {
            return new LoadException("the rows" + why + "\nNothing was imported.");
        }
        List<@Nullable String> row = found.getFirst();
        String value = row.get(2);
        return csv.problem(
                Long.parseLong(Objects.requireNonNull(row.get(0))),
                (value == null ? "NULL" : Import.shown(value)) + " in "
                        + cells.get(Integer.parseInt(Objects.requireNonNull(row.get(1))))
                                .field()
                                .name()
                        + why);
    }

    private String exploded(Function<Cell, String> side) {
        return " lateral view posexplode(array(" + each(side) + ")) each_cell as place, cell";
    }

    /** With its length first, no value can pass for NULL or for a part of its neighbour. */
    private static String delimited(String text) {
        return "coalesce(concat(length(" + text + "), ':', " + text + "), 'N')";
    }

    private String each(Function<Cell, String> expression) {
        return cells.stream().map(expression).collect(Collectors.joining(", "));
    }
}
