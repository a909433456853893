package hivesh.catalog;

import hivesh.session.Queries;
import hivesh.session.Rows;
import hivesh.session.SessionException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Reads directories through the server's {@code dfs} command, many to a call. A command fails whole when one entry
 * vanishes under it. The server also swaps its one {@code System.out} for each, so a command that succeeds may give its
 * lines to another session, and get that session's.
 */
final class Dfs {
    private static final int DIRECTORIES_PER_CALL = 2500;
    private static final int ATTEMPTS = 4;
    private static final Pattern SCHEME_AND_HOST = Pattern.compile("^[a-zA-Z][\\w+.-]*:(//[^/]*)?");
    private static final Pattern COUNT = Pattern.compile("\\s*(\\d+)\\s+(\\d+)\\s+(\\d+) (.+)", Pattern.DOTALL);
    private static final Pattern ENTRY =
            Pattern.compile("([-d])\\S{9,}\\s.*?(\\d+) \\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d (.+)", Pattern.DOTALL);

    /** A line of {@code ls}. The path has no scheme or host. */
    record Entry(String path, boolean isDirectory, long bytes) {}

    /** What was seen of some directories. It tells nothing of the others: {@link Presence} proves absence. */
    static final class Seen<T> {
        private final Map<String, T> byPath = new HashMap<>();

        Lookup<T> at(String location) {
            T value = byPath.get(path(location));
            return value == null ? new Lookup.Unknown<>() : new Lookup.Known<>(value);
        }

        <R> Seen<R> map(Function<T, R> change) {
            Seen<R> changed = new Seen<>();
            byPath.forEach((path, value) -> changed.byPath.put(path, change.apply(value)));
            return changed;
        }
    }

    /** A directory and everything below it. */
    record Tree(String path, List<Entry> entries) {
        /** The trees of those of these locations that are directories in this one. */
        Seen<Tree> split(Collection<String> locations) {
            return trees(entries, locations.stream().map(Dfs::path).collect(Collectors.toSet()), Set.of(path));
        }

        /** Of the files that Hive would read. */
        Size size() {
            return entries.stream()
                    .filter(entry -> !entry.isDirectory()
                            && entry.path().indexOf("/.", path.length()) < 0
                            && entry.path().indexOf("/_", path.length()) < 0)
                    .map(file -> Size.ofFile(file.path(), file.bytes()))
                    .reduce(Size.NONE, Size::plus);
        }
    }

    /** The server does not let this user run {@code dfs}. */
    static final class Refused extends Exception {
        private static final long serialVersionUID = 1L;
    }

    private record Count(long directories, Size size) {
        boolean isEmptyDirectory() {
            return directories == 1 && size.files() == 0;
        }
    }

    /** One glob for many directories, because a command fails whole when any one argument matches nothing. */
    private record Batch(String glob, Set<String> paths) {}

    private final Queries queries;
    private boolean allowed;

    Dfs(Queries queries) {
        this.queries = queries;
    }

    /** Counts hidden files too. */
    Seen<Size> count(String root, Collection<String> locations) throws SessionException, Refused {
        Seen<Size> sizes = new Seen<>();
        for (Batch batch : batches(root, locations)) {
            counts(batch).forEach((path, count) -> sizes.byPath.put(path, count.size()));
        }
        return sizes;
    }

    Seen<Tree> list(String root, Collection<String> locations) throws SessionException, Refused {
        Seen<Tree> trees = new Seen<>();
        for (Batch batch : batches(root, locations)) {
            for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
                if (list(batch) instanceof Lookup.Known(Seen<Tree> found)) {
                    trees.byPath.putAll(found.byPath);
                    break;
                }
            }
        }
        return trees;
    }

    /** Every name in a directory. The listing's own count of its entries shows that none was lost. */
    Lookup<Set<String>> names(String directory) throws SessionException, Refused {
        String path = path(directory);
        boolean silent = true;
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            if (!(run("-ls", alone(directory)) instanceof Lookup.Known(List<String> lines))) {
                return new Lookup.Unknown<>();
            }
            Set<String> names = entries(lines)
                    .filter(entry -> parent(entry.path()).equals(path))
                    .map(entry -> entry.path().substring(path.length() + 1))
                    .collect(Collectors.toSet());
            if (lines.size() == names.size() + 1 && lines.getFirst().equals("Found " + names.size() + " items")) {
                return new Lookup.Known<>(names);
            }
            silent &= lines.isEmpty();
        }
        // An empty directory's listing has no count. Counting is recursive, so it comes last.
        return silent && counts(alone(directory)).values().stream().anyMatch(Count::isEmptyDirectory)
                ? new Lookup.Known<>(Set.of())
                : new Lookup.Unknown<>();
    }

    /** False proves nothing. */
    boolean isSeen(String location) throws SessionException, Refused {
        return run("-test -e", alone(location)) instanceof Lookup.Known;
    }

    /** A location without what the server spells in several ways: scheme, host and a closing slash. */
    static String path(String location) {
        return StringUtils.stripEnd(SCHEME_AND_HOST.matcher(location).replaceFirst(""), "/");
    }

    /** The path, and then each directory above it. */
    static Stream<String> upFrom(String path) {
        return Stream.iterate(path, above -> above.contains("/"), Dfs::parent);
    }

    /** A lost listing looks like that of empty directories, so the counts must bear it out. */
    private Lookup<Seen<Tree>> list(Batch batch) throws SessionException, Refused {
        if (!(run("-count", batch) instanceof Lookup.Known(List<String> counted))) {
            return new Lookup.Known<>(new Seen<>());
        }
        Map<String, Count> counts = counts(counted, batch);
        if (counts.isEmpty() || !(run("-ls -R", batch) instanceof Lookup.Known(List<String> lines))) {
            return new Lookup.Unknown<>();
        }
        Seen<Tree> trees = trees(entries(lines).distinct().toList(), counts.keySet(), counts.keySet());
        boolean lost =
                trees.byPath.values().stream().allMatch(tree -> tree.entries().isEmpty())
                        && !counts.values().stream().allMatch(Count::isEmptyDirectory);
        return lost ? new Lookup.Unknown<>() : new Lookup.Known<>(trees);
    }

    /** {@code existing} are known to exist, whether or not an entry shows them. */
    private static Seen<Tree> trees(List<Entry> entries, Set<String> wanted, Set<String> existing) {
        Map<String, List<Entry>> below = new HashMap<>();
        existing.stream().filter(wanted::contains).forEach(path -> below.put(path, new ArrayList<>()));
        for (Entry entry : entries) {
            upFrom(entry.path())
                    .filter(wanted::contains)
                    .forEach(path ->
                            below.computeIfAbsent(path, _ -> new ArrayList<>()).add(entry));
        }
        Seen<Tree> trees = new Seen<>();
        below.forEach((path, held) -> trees.byPath.put(path, new Tree(path, held)));
        return trees;
    }

    private Map<String, Count> counts(Batch batch) throws SessionException, Refused {
        return run("-count", batch) instanceof Lookup.Known(List<String> lines) ? counts(lines, batch) : Map.of();
    }

    private static Map<String, Count> counts(List<String> lines, Batch batch) {
        Map<String, Count> counts = new HashMap<>();
        for (String line : lines) {
            Matcher found = COUNT.matcher(line);
            if (found.matches() && batch.paths().contains(path(found.group(4)))) {
                Size size = new Size(Long.parseLong(found.group(3)), Long.parseLong(found.group(2)));
                counts.put(path(found.group(4)), new Count(Long.parseLong(found.group(1)), size));
            }
        }
        return counts;
    }

    private static Stream<Entry> entries(List<String> lines) {
        return lines.stream()
                .map(ENTRY::matcher)
                .filter(Matcher::matches)
                .map(found ->
                        new Entry(path(found.group(3)), found.group(1).equals("d"), Long.parseLong(found.group(2))));
    }

    /** Leaves out a path with a colon, which Hadoop's globs take for a scheme, and which would fail its whole batch. */
    private static List<Batch> batches(String root, Collection<String> locations) {
        Map<String, List<String>> byParent = locations.stream()
                .filter(location -> !path(location).contains(":"))
                .map(location -> StringUtils.stripEnd(location, "/"))
                .collect(Collectors.groupingBy(
                        whole -> whole.startsWith(root + "/") ? root : parent(whole),
                        TreeMap::new,
                        Collectors.toList()));
        return byParent.entrySet().stream()
                .flatMap(group -> group.getValue().stream()
                        .gather(Gatherers.windowFixed(DIRECTORIES_PER_CALL))
                        .map(some -> batch(group.getKey(), some)))
                .toList();
    }

    private static Batch alone(String location) {
        return new Batch(glob(location) + (path(location).isEmpty() ? "/" : ""), Set.of(path(location)));
    }

    private static Batch batch(String parent, List<String> locations) {
        String names = locations.stream()
                .map(location -> glob(location.substring(parent.length() + 1)))
                .collect(Collectors.joining(","));
        return new Batch(
                glob(parent) + "/" + (locations.size() == 1 ? names : "{" + names + "}"),
                locations.stream().map(Dfs::path).collect(Collectors.toSet()));
    }

    private Lookup<List<String>> run(String command, Batch batch) throws SessionException, Refused {
        Optional<Rows> answer = Catalog.unlessFailed(queries, "dfs " + command + " " + batch.glob());
        // The error has no text, so a harmless command tells a refusal from any other failure.
        allowed = allowed
                || answer.isPresent()
                || Catalog.unlessFailed(queries, "dfs -usage ls").isPresent();
        if (!allowed) {
            throw new Refused();
        }
        return answer.isPresent() ? new Lookup.Known<>(answer.get().lines()) : new Lookup.Unknown<>();
    }

    private static String parent(String path) {
        return StringUtils.substringBeforeLast(path, "/");
    }

    /** Hive 2.3 knows no quotes here, so a character that could mean something becomes a wildcard. */
    private static String glob(String path) {
        return path.replaceAll("[\\p{ASCII}&&[^\\w./:=%@+-]]", "?");
    }
}
