package hivesh.template;

import hivesh.sql.Quoting;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Node;
import hivesh.sql.syntax.TableName;
import hivesh.sql.syntax.Tree;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Gives each run of a script a scratch table of its own. */
public final class HourlyScratchTable extends Template {
    /** A view cannot read a temporary table, and one that is renamed is still gone at the end. */
    private static final Set<Kind> SUIT_A_TEMPORARY_TABLE = EnumSet.of(
            Kind.QUERY,
            Kind.CREATE_TABLE,
            Kind.DROP_TABLE,
            Kind.CHANGE_ROWS,
            Kind.CHANGE_FILES,
            Kind.EXPLAIN,
            Kind.INSPECT);

    @Override
    public String name() {
        return "hourly-scratch-table";
    }

    @Override
    public String usage() {
        return "[table=NAME] [key=VARIABLE]";
    }

    @Override
    public String why() {
        return "Runs that overlap no longer drop each other's table";
    }

    @Override
    Rewrite propose(Request request) throws Declined {
        request.allowOnly("table", "key");
        Optional<String> wanted = request.option("table")
                .map(name -> TableName.parse(name).map(TableName::table).orElse(name));
        List<ScratchTable> tables = ScratchTable.allIn(request.script()).stream()
                .filter(table -> wanted.stream().allMatch(table.name().table()::equals))
                .toList();
        ScratchTable table = request.nearest(
                tables,
                found -> found.creations().getFirst().statement().span(),
                "found no table that the script drops, creates and then reads");
        Optional<String> key = request.option("key");
        return key.isPresent() ? keyed(table, key.get()) : temporary(table);
    }

    /** Makes the table temporary. Its DROP stays, for a session that runs the script again. */
    public static Rewrite temporary(ScratchTable table) throws Declined {
        table.requireSelfContained();
        String name = table.name().table();
        for (ScratchTable.Mention mention : table.mentions()) {
            Declined.when(
                    !SUIT_A_TEMPORARY_TABLE.contains(mention.tree().root().kind()),
                    () -> "line " + mention.node().span().line() + " may need " + name
                            + " to outlast the run; put the run in its name with key=VARIABLE");
        }
        List<Edit> edits = new ArrayList<>();
        for (Tree create : table.creations()) {
            Declined.when(
                    Stream.of(Kind.PARTITIONED_BY, Kind.EXTERNAL, Kind.LOCATION, Kind.STORAGE_HANDLER)
                                    .anyMatch(create::has)
                            || create.statement()
                                    .text()
                                    .toLowerCase(Locale.ROOT)
                                    .contains("transactional"),
                    "such a table cannot be temporary on every Hive version; put the run in its name with key=VARIABLE");
            edits.add(Edit.insert(create.statement().span().start() + "create".length(), " temporary"));
        }
        return new Rewrite(edits, name + " is now private to each run, and is gone when the run ends");
    }

    private static Rewrite keyed(ScratchTable table, String variable) throws Declined {
        Declined.when(!variable.matches("[\\w.:]+"), "key must be the name of a variable, as in key=hour");
        table.requireSelfContained();
        Declined.when(
                table.creations().stream().anyMatch(create -> create.has(Kind.LOCATION)),
                "runs would still share the table's LOCATION");
        List<Edit> edits = new ArrayList<>();
        for (ScratchTable.Mention mention : table.mentions()) {
            Node last = mention.node().lastChild();
            edits.add(Edit.insert(last.span().end() - (last.text().endsWith("`") ? 1 : 0), "_${" + variable + "}"));
            // The old name stays as an alias, for the columns that it qualifies.
            mention.node()
                    .parent()
                    .filter(read -> read.is(Kind.TABLE) && read.child(Kind.NAME).isEmpty())
                    .ifPresent(read -> edits.add(Edit.insert(
                            read.span().end(), " " + Quoting.name(table.name().table()))));
        }
        return new Rewrite(
                edits,
                "Each run has a table of its own. ${" + variable + "} may hold only letters, digits and _; when"
                        + " clearing up, drop only keys older than the longest run");
    }
}
