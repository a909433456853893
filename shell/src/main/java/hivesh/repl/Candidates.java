package hivesh.repl;

import hivesh.advice.KnownSettings;
import hivesh.catalog.Partition;
import hivesh.catalog.Table;
import hivesh.result.TerminalText;
import hivesh.run.Shell;
import hivesh.run.advice.OwnTemplates;
import hivesh.session.Session;
import hivesh.sql.Quoting;
import hivesh.sql.Variables;
import hivesh.sql.syntax.TableName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jline.reader.Candidate;
import org.jspecify.annotations.Nullable;

/** The second step of completion: from what fits at the cursor to the words that do. One instance serves one Tab. */
final class Candidates {
    /** Waits for an answer for as long as the user does. */
    interface Waiter {
        <T> Optional<T> await(CompletableFuture<T> answer);
    }

    private static final Pattern BARE_NAME = Pattern.compile("[a-z][a-z\\d_]*");

    private final Shell shell;
    private final Metadata metadata;
    private final Waiter waiter;
    private final Spot spot;
    private final String database;
    private final SortedMap<String, Candidate> found = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    Candidates(Shell shell, Metadata metadata, Waiter waiter, Spot spot) {
        this.shell = shell;
        this.metadata = metadata;
        this.waiter = waiter;
        this.spot = spot;
        this.database = shell.connection().current().map(Session::database).orElse("default");
    }

    /** In alphabetical order. */
    List<Candidate> find() {
        switch (spot.slot()) {
            case Slot.OneOf(List<String> words) -> {
                boolean keywords = words.equals(Keywords.ALL) || words.equals(Keywords.FIRST);
                words.forEach(word -> offer(keywords ? inTypedCase(word) : word, null, true));
            }
            case Slot.Listed listed -> list(listed);
            case Slot.Tables tables -> tables(tables);
            case Slot.Columns columns -> columns(columns);
            case Slot.PartitionValues(List<Scope.Visible> relations, String column) -> {
                relations.forEach(relation -> describe(relation).forEach(table -> partitionValues(table, column)));
                if (found.isEmpty()) {
                    columns(new Slot.Columns(relations, false));
                }
            }
        }
        return List.copyOf(found.values());
    }

    /** How the function around the cursor is called, as the server says. */
    Optional<String> signature() {
        return spot.call().isEmpty() || !functions().contains(spot.call()) || Keywords.contains(spot.call())
                ? Optional.empty()
                : names((catalog, queries) -> queries.query("describe function " + Quoting.name(spot.call()))
                                .lines())
                        .stream()
                        .findFirst();
    }

    private void list(Slot.Listed listed) {
        switch (listed) {
            case DATABASES ->
                names((catalog, queries) -> catalog.databases()).forEach(name -> offerName(name, "", null));
            case COMMANDS ->
                shell.commands().all().stream()
                        .filter(command -> !command.help().isEmpty())
                        .forEach(command -> offer("!" + command.name(), null, true));
            case TEMPLATES -> OwnTemplates.allNames(OwnTemplates.load(shell)).forEach(name -> offer(name, null, true));
            case HIVE_SETTINGS -> KnownSettings.keys().forEach(key -> offer(key, null, false));
            case VARIABLES -> {
                Variables variables =
                        shell.connection().current().map(Session::variables).orElse(Variables.NONE);
                variables
                        .hivevars()
                        .keySet()
                        .forEach(
                                name -> offer((spot.word().contains(":") ? "hivevar:" : "") + name + "}", null, false));
                variables.hiveconfs().keySet().forEach(name -> offer("hiveconf:" + name + "}", null, false));
            }
            case PATHS -> paths();
        }
    }

    private void paths() {
        String folder = spot.word().substring(0, spot.word().lastIndexOf('/') + 1);
        try (Stream<Path> files = Files.list(shell.workspace().directories().expand(folder.isEmpty() ? "." : folder))) {
            files.filter(file -> spot.word().length() > folder.length()
                            || !String.valueOf(file.getFileName()).startsWith("."))
                    .forEach(file ->
                            offer(folder + file.getFileName() + (Files.isDirectory(file) ? "/" : ""), null, false));
        } catch (IOException | InvalidPathException _) {
            // A folder that cannot be listed has nothing to offer.
        }
    }

    private void tables(Slot.Tables slot) {
        String owner = slot.database().isEmpty() ? database : slot.database();
        names((catalog, queries) -> catalog.tables(owner)).forEach(name -> offerName(name, "", null));
        slot.ctes().forEach(name -> offerName(name, "", "with"));
        shell.connection().current().map(Session::temporaryTables).orElse(Set.of()).stream()
                .map(TableName::ofDotted)
                .filter(name -> name.in(database).database().equals(owner))
                .forEach(name -> offerName(name.table(), "", "temporary"));
        if (slot.database().isEmpty()) {
            names((catalog, queries) -> catalog.databases()).forEach(name -> offerName(name, ".", null));
        }
    }

    private void columns(Slot.Columns slot) {
        for (Scope.Visible relation : slot.relations()) {
            relation.columns().forEach(name -> offerName(name, "", null));
            for (Table table : describe(relation)) {
                table.columns().forEach(field -> offerName(field.name(), "", TerminalText.cut(field.type(), 16)));
                table.partitionColumns().forEach(field -> offerName(field.name(), "", "partition"));
            }
        }
        // Hundreds of functions and keywords would bury the columns.
        if (!slot.qualified() && !spot.word().isEmpty() && !spot.word().startsWith("'") && found.isEmpty()) {
            slot.relations().forEach(relation -> offerName(relation.alias(), ".", null));
            Keywords.ALL.forEach(word -> offer(inTypedCase(word), null, true));
            functions().stream()
                    .filter(name -> !Keywords.contains(name))
                    .forEach(name -> offer(inTypedCase(name) + "(", null, false));
        }
    }

    private void partitionValues(Table table, String column) {
        if (table.isPartitionColumn(column)) {
            for (Partition partition : names((catalog, queries) -> catalog.partitions(table))) {
                String value = partition.values().getOrDefault(column, Partition.DEFAULT_VALUE);
                if (!value.equals(Partition.DEFAULT_VALUE)) {
                    offer(Quoting.literal(value), null, false);
                }
            }
        }
    }

    private List<String> functions() {
        return names((catalog, queries) -> queries.query("show functions").lines());
    }

    private List<Table> describe(Scope.Visible relation) {
        return relation.tables().stream()
                .flatMap(name ->
                        names((catalog, queries) -> catalog.table(name.in(database)).stream()
                                        .toList())
                                .stream())
                .toList();
    }

    private <T> List<T> names(Metadata.Question<List<T>> question) {
        return waiter.await(metadata.ask(question)).orElse(List.of());
    }

    private String inTypedCase(String word) {
        return spot.word().equals(spot.word().toLowerCase(Locale.ROOT)) ? word : word.toUpperCase(Locale.ROOT);
    }

    private void offerName(String name, String suffix, @Nullable String description) {
        boolean quoted = spot.word().startsWith("`");
        if (!name.isEmpty() && (quoted || startsWithWord(name))) {
            boolean bare = !quoted && BARE_NAME.matcher(name).matches() && !Keywords.needsQuotes(name);
            add((bare ? name : Quoting.name(name)) + suffix, description, false, !quoted);
        }
    }

    private void offer(String value, @Nullable String description, boolean thenBlank) {
        add(value, description, thenBlank, false);
    }

    private void add(String value, @Nullable String description, boolean thenBlank, boolean matched) {
        if ((matched || startsWithWord(value)) && value.chars().noneMatch(Character::isISOControl)) {
            String shown = spot.slot() == Slot.Listed.PATHS
                    ? value.substring(spot.word().lastIndexOf('/') + 1)
                    : value;
            found.putIfAbsent(
                    value,
                    new Candidate(
                            value,
                            TerminalText.printable(shown),
                            null,
                            description == null ? null : TerminalText.printable(description),
                            null,
                            null,
                            thenBlank));
        }
    }

    private boolean startsWithWord(String value) {
        return value.regionMatches(true, 0, spot.word(), 0, spot.word().length());
    }
}
