package hivesh.advice;

import hivesh.catalog.Catalog;
import hivesh.catalog.Partition;
import hivesh.catalog.PartitionDescription;
import hivesh.catalog.Size;
import hivesh.catalog.Table;
import hivesh.plan.Engine;
import hivesh.plan.Explainer;
import hivesh.plan.Plan;
import hivesh.session.SessionException;
import hivesh.sql.Span;
import hivesh.sql.Statement;
import hivesh.sql.Variables;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Select;
import hivesh.sql.syntax.TableName;
import hivesh.sql.syntax.Tree;
import hivesh.template.Edit;
import hivesh.template.Facts;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/**
 * What holds where a statement stands: the server, if any, with what a script has changed since. A question that the
 * server fails to answer gets an empty answer, so that no rule fires on it; {@link #failure} keeps the reason.
 */
public final class Context implements Facts {
    /** A question to the catalog. */
    public interface Question<T> {
        Optional<T> ask(Catalog catalog) throws SessionException;
    }

    /** Above this many partitions an extended plan could run to many megabytes. */
    private static final int MAX_PARTITIONS_IN_EXTENDED_PLAN = 2000;

    private final Optional<Server> server;
    private final String database;
    private final Variables variables;
    private final Map<String, String> overlay;
    private final Map<TableName, Optional<Table>> scriptTables;
    private @Nullable SessionException failure;

    /**
     * @param overlay settings that differ from the session's
     * @param scriptTables tables that the script has created by now, or, as empty values, dropped
     */
    public Context(
            Optional<Server> server,
            String database,
            Variables variables,
            Map<String, String> overlay,
            Map<TableName, Optional<Table>> scriptTables) {
        this.server = server;
        this.database = database;
        this.variables = variables;
        this.overlay = overlay;
        this.scriptTables = scriptTables;
    }

    @Override
    public String database() {
        return database;
    }

    @Override
    public Variables variables() {
        return variables;
    }

    @Override
    public Optional<Table> table(TableName name) {
        TableName full = name.in(database);
        if (scriptTables.containsKey(full) || full.toString().contains("${")) {
            return scriptTables.getOrDefault(full, Optional.empty());
        }
        return ask(catalog -> catalog.table(full));
    }

    @Override
    public Optional<Table> partition(Table table, Partition partition) {
        return ask(_ -> Optional.of(
                PartitionDescription.of(table, partition, server.orElseThrow().queries())));
    }

    @Override
    public Optional<Size> files(Table described, Partition partition) {
        return ask(_ -> new Catalog(server.orElseThrow().queries())
                        .listFiles(described, List.of(partition), Map.of(partition, described.location())))
                .map(survey -> survey.sizes().get(partition));
    }

    @Override
    public Optional<String> chosenSetting(String key) {
        return Optional.ofNullable(overlay.get(key)).or(() -> Facts.super.chosenSetting(key));
    }

    @Override
    public OptionalLong inputBytes(Tree statement) {
        return workload(statement, 0).stream()
                .filter(work -> work.inputs().size() == work.plan().scans().size())
                .mapToLong(Workload::bytes)
                .findFirst();
    }

    public Optional<String> setting(String key) {
        return Optional.ofNullable(overlay.get(key))
                .or(() -> ask(_ -> server.orElseThrow().settings().get(key)));
    }

    public long number(String key, long otherwise) {
        return NumberUtils.toLong(setting(key).orElse(""), otherwise);
    }

    public Optional<Engine> engine() {
        return setting(Engine.KEY).flatMap(Engine::named);
    }

    public <T> Optional<T> ask(Question<T> question) {
        if (server.isEmpty() || (failure != null && failure.kind() != SessionException.Kind.FAILED)) {
            return Optional.empty();
        }
        try {
            return question.ask(server.get().catalog());
        } catch (SessionException e) {
            failure = e;
            return Optional.empty();
        }
    }

    /** The last question that went unanswered. */
    public Optional<SessionException> failure() {
        return Optional.ofNullable(failure);
    }

    /** The statement's plan with live sizes; empty offline, or if EXPLAIN fails. */
    Optional<Workload> workload(Tree tree, long minSize) {
        return ask(catalog -> Optional.of(explain(tree))).map(plan -> new Workload(tree, plan, this, minSize));
    }

    /** How many partitions the table has; 0 if that is not known. */
    int partitionCount(Table table) {
        return ask(catalog -> Optional.of(catalog.partitions(table).size())).orElse(0);
    }

    /** Whether each scan of the statement's plan has its own partitions, rather than those of its whole table. */
    boolean tellsScansApart(Tree tree) {
        return tree.tablesRead().stream()
                .flatMap(relation -> table(relation).stream())
                .allMatch(table -> partitionCount(table) <= MAX_PARTITIONS_IN_EXTENDED_PLAN);
    }

    private Plan explain(Tree tree) throws SessionException {
        Map<String, Set<TableName>> byAlias = new HashMap<>();
        tree.tablesRead()
                .forEach(read -> byAlias.computeIfAbsent(read.alias(), alias -> new HashSet<>())
                        .add(read.table().orElseThrow().in(database)));
        Map<String, TableName> aliases = byAlias.entrySet().stream()
                .filter(entry -> entry.getValue().size() == 1)
                .collect(Collectors.toMap(
                        Map.Entry::getKey, entry -> entry.getValue().iterator().next()));
        Map<String, String> accepted = new HashMap<>(overlay);
        accepted.entrySet().removeIf(entry -> !KnownSettings.accepts(entry.getKey(), entry.getValue()));
        Explainer explainer = new Explainer(server.orElseThrow().queries(), accepted, aliases);
        String sql = variables.expand(plannable(tree));
        boolean mayFailExtended = Triviality.mayBeFetch(tree)
                && tree.tablesRead().stream()
                        .anyMatch(
                                read -> table(read).filter(Table::isPartitioned).isPresent());
        return mayFailExtended || !tellsScansApart(tree) ? explainer.plain(sql) : explainer.extended(sql);
    }

    /** Whether the server could not plan the write, because its target is not yet as the script will have it. */
    boolean plansOnlyTheQuery(Tree tree) {
        boolean creates = tree.root().is(Kind.CREATE_TABLE);
        return tree.outermost().size() == 1
                && tree.tablesWritten().stream()
                        .map(name -> name.in(database))
                        .anyMatch(name -> name.toString().contains("${")
                                || (scriptTables.containsKey(name)
                                        && (!creates
                                                || ask(catalog -> catalog.table(name))
                                                        .isPresent())));
    }

    /** The statement for EXPLAIN, with its variables still in it. */
    String plannable(Tree tree) {
        if (!plansOnlyTheQuery(tree)) {
            return tree.statement().sql();
        }
        Span whole = tree.statement().span();
        Select select = tree.outermost().getFirst();
        int start = whole.start();
        Span cut = select.target()
                .map(target -> target.node().span())
                .orElseGet(() ->
                        new Span(whole.source(), start, select.query().span().start()));
        return Statement.of(Edit.apply(whole.text(), List.of(new Edit(cut.start() - start, cut.end() - start, ""))))
                .sql();
    }
}
