package hivesh.catalog;

import hivesh.session.Queries;
import hivesh.session.Rows;
import hivesh.session.SessionException;
import hivesh.sql.Lexer;
import hivesh.sql.Quoting;
import hivesh.sql.Token;
import hivesh.sql.syntax.TableName;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * What the server knows about tables, and what is on disk for them. Every answer is fetched on first use and cached.
 * Thread-safe. Table names must carry their database.
 */
public final class Catalog {
    private static final Set<String> LEAVE_TABLES_ALONE =
            Set.of("select", "show", "describe", "desc", "explain", "set", "reset", "use", "values", "add", "list");
    private static final Set<String> CHANGE_NAMES = Set.of("create", "drop", "alter", "import");

    /** How Hive, and then Spark, say that a table or a database does not exist. */
    private static final Pattern NOT_THERE = Pattern.compile(
            "\\[Error (10001|10072)]|Database \\S+ does not exist|\\[(TABLE_OR_VIEW|SCHEMA)_NOT_FOUND]");

    private final Queries queries;
    private final Cache cache;

    public Catalog(Queries queries) {
        this(queries, new Cache());
    }

    private Catalog(Queries queries, Cache cache) {
        this.queries = queries;
        this.cache = cache;
    }

    /** The same cache, filled through another channel: one with a time limit, say, or a background session. */
    public Catalog through(Queries other) {
        return new Catalog(other, cache);
    }

    /** The same cache, for callers that must not wait: what it lacks fails as {@code CANCELLED}. */
    public Catalog cachedOnly() {
        return through((_, _) -> {
            throw new SessionException(SessionException.Kind.CANCELLED, "not cached");
        });
    }

    public List<String> databases() throws SessionException {
        return names("show databases");
    }

    /** The tables and views of a database; none if it does not exist. */
    public List<String> tables(String database) throws SessionException {
        return names("show tables in " + Quoting.name(database.toLowerCase(Locale.ROOT)));
    }

    /** Empty only if the server says that there is no such table; any other failure throws. */
    public Optional<Table> table(TableName name) throws SessionException {
        return cache.get(
                key(name, "table"),
                () -> unlessAbsent("describe formatted " + name.sql()).map(rows -> Descriptions.table(name, rows)));
    }

    /** All its partitions; {@link Partition#WHOLE_TABLE} for a table that has no partition columns. */
    public List<Partition> partitions(Table table) throws SessionException {
        if (!table.isPartitioned()) {
            return List.of(Partition.WHOLE_TABLE);
        }
        return cache.get(
                key(table.name(), "partitions"),
                () -> queries.query("show partitions " + table.name().sql()).lines().stream()
                        .map(Partition::new)
                        .toList());
    }

    /**
     * Bytes and files of these partitions, without listing the files. Empty where nothing tells.
     *
     * @param locations those of the partitions' directories that the caller knows
     */
    public Optional<Survey> measure(Table table, List<Partition> partitions, Map<Partition, String> locations)
            throws SessionException {
        return cache.get(
                key(table.name(), "sizes", partitions), () -> look(table, partitions, locations, Surveyor::count));
    }

    /** As {@link #measure}, but it lists every file, so it knows suffixes and leaves out hidden files. */
    public Optional<Survey> listFiles(Table table, List<Partition> partitions, Map<Partition, String> locations)
            throws SessionException {
        return cache.get(
                key(table.name(), "files", partitions), () -> look(table, partitions, locations, Surveyor::list));
    }

    /** A listing of the whole table, made now, that also finds unregistered directories. */
    public Optional<Survey> survey(Table table) throws SessionException {
        invalidate(table.name());
        List<Partition> partitions = partitions(table);
        return look(table, partitions, Map.of(), Surveyor::everything);
    }

    public Optional<ColumnStatistics> statistics(Table table, Partition partition, String column)
            throws SessionException {
        String sql = "describe formatted " + table.name().sql() + partition.clause() + " " + Quoting.name(column);
        return cache.get(
                key(table.name(), sql), () -> unlessFailed(queries, sql).flatMap(Descriptions::statistics));
    }

    /** The number of rows that ANALYZE or a write last stored. It can be out of date. */
    public Optional<Long> storedRowCount(Table table, Partition partition) throws SessionException {
        String sql = "describe formatted " + table.name().sql() + partition.clause();
        return cache.get(
                key(table.name(), sql),
                () -> unlessFailed(queries, sql)
                        .map(rows -> NumberUtils.toLong(Descriptions.table(table.name(), rows)
                                .parameters()
                                .get("numRows")))
                        .filter(count -> count > 0));
    }

    /** Forgets what a statement may have changed. Call it after every statement, failed ones too. Needs no parser. */
    public void noteStatement(String sql) {
        List<Token> first = Lexer.significant(sql, 1);
        if (first.isEmpty() || LEAVE_TABLES_ALONE.contains(first.getFirst().name())) {
            return;
        }
        String verb = first.getFirst().name();
        Set<String> names = new HashSet<>();
        for (Lexer lexer = new Lexer(sql, 0, Lexer.SEMICOLON); lexer.hasNext(); ) {
            Token token = lexer.next();
            if (token.isName()) {
                names.add(TableName.ofDotted(token.name()).table());
            }
        }
        if (verb.equals("dfs")
                || sql.contains("${")
                || Stream.of("database", "schema", "directory").anyMatch(names::contains)) {
            invalidateAll();
        } else if (names.contains("insert") || !Set.of("with", "from", "(").contains(verb)) {
            cache.invalidate(table -> table.isEmpty() ? CHANGE_NAMES.contains(verb) : names.contains(table));
        }
    }

    public void invalidate(TableName name) {
        cache.invalidate(name.table()::equals);
    }

    public void invalidateAll() {
        cache.invalidate(_ -> true);
    }

    /** Empty, for unknown, if the server reported an error. A lost link or a time limit still throws. */
    static Optional<Rows> unlessFailed(Queries queries, String sql) throws SessionException {
        try {
            return Optional.of(queries.query(sql));
        } catch (SessionException e) {
            if (e.kind() != SessionException.Kind.FAILED) {
                throw e;
            }
            return Optional.empty();
        }
    }

    private Optional<Rows> unlessAbsent(String sql) throws SessionException {
        try {
            return Optional.of(queries.query(sql));
        } catch (SessionException e) {
            if (e.kind() != SessionException.Kind.FAILED
                    || !NOT_THERE.matcher(e.getMessage()).find()) {
                throw e;
            }
            return Optional.empty();
        }
    }

    private interface Look {
        void with(Surveyor surveyor) throws SessionException, Dfs.Refused;
    }

    private Optional<Survey> look(Table table, List<Partition> partitions, Map<Partition, String> locations, Look look)
            throws SessionException {
        if (!table.isPlainFiles()) {
            return Optional.empty();
        }
        Surveyor surveyor = new Surveyor(table, partitions, locations, queries);
        try {
            look.with(surveyor);
            if (surveyor.isComplete()) {
                return Optional.of(surveyor.complete());
            }
        } catch (Dfs.Refused _) {
            // The server can still tell sizes.
        }
        return surveyor.withoutListing(partitions.size() == partitions(table).size());
    }

    private List<String> names(String sql) throws SessionException {
        return cache.get(
                new Cache.Key("", sql), () -> unlessAbsent(sql).map(Rows::lines).orElse(List.of()));
    }

    private static Cache.Key key(TableName name, Object... question) {
        return new Cache.Key(name.table(), List.of(name.database(), List.of(question)));
    }
}
