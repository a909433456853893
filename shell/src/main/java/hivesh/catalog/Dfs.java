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
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Sizes directories through the server's {@code dfs} command, many to a call. */
final class Dfs {
    private static final int DIRECTORIES_PER_CALL = 2500;
    private static final Pattern SCHEME_AND_HOST = Pattern.compile("^[a-zA-Z][\\w+.-]*:(//[^/]*)?");
    private static final Pattern COUNT = Pattern.compile("\\s*\\d+\\s+(\\d+)\\s+(\\d+) (.+)");
    private static final Pattern ENTRY =
            Pattern.compile("([-d])\\S{9,}\\s.*?(\\d+) \\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d (.+)");

    /** A line of {@code ls}. The path has no scheme or host. */
    record Entry(String path, boolean isDirectory, long bytes) {}

    /** The server does not let this user run {@code dfs}. */
    static final class Refused extends Exception {
        private static final long serialVersionUID = 1L;
    }

    private final Queries queries;

    Dfs(Queries queries) {
        this.queries = queries;
    }

    /** The size of each directory that exists, by {@link #path}. Counts hidden files too. */
    Map<String, Size> count(String root, Collection<String> locations) throws SessionException, Refused {
        Map<String, Size> sizes = new HashMap<>();
        for (String line : run("-count", root, locations)) {
            Matcher found = COUNT.matcher(line);
            if (found.matches()) {
                sizes.put(
                        path(found.group(3)), new Size(Long.parseLong(found.group(2)), Long.parseLong(found.group(1))));
            }
        }
        return sizes;
    }

    /** The directories that exist, and everything below them. */
    List<Entry> list(String root, Collection<String> locations) throws SessionException, Refused {
        List<String> lines = run("-ls -d", root, locations);
        if (!lines.isEmpty()) {
            lines.addAll(run("-ls -R", root, locations));
        }
        return lines.stream()
                .map(ENTRY::matcher)
                .filter(Matcher::matches)
                .map(found ->
                        new Entry(path(found.group(3)), found.group(1).equals("d"), Long.parseLong(found.group(2))))
                .toList();
    }

    /** A location without what the server spells in several ways: scheme, host and a closing slash. */
    static String path(String location) {
        return StringUtils.stripEnd(SCHEME_AND_HOST.matcher(location).replaceFirst(""), "/");
    }

    /** One glob for many directories, because a command fails whole when any one argument matches nothing. */
    private List<String> run(String command, String root, Collection<String> locations)
            throws SessionException, Refused {
        Map<String, List<String>> byParent = new TreeMap<>();
        for (String location : locations) {
            String whole = StringUtils.stripEnd(location, "/");
            String parent = whole.startsWith(root + "/") ? root : StringUtils.substringBeforeLast(whole, "/");
            byParent.computeIfAbsent(parent, key -> new ArrayList<>()).add(glob(whole.substring(parent.length() + 1)));
        }
        List<String> lines = new ArrayList<>();
        for (Map.Entry<String, List<String>> group : byParent.entrySet()) {
            List<String> names = group.getValue();
            for (int from = 0; from < names.size(); from += DIRECTORIES_PER_CALL) {
                List<String> batch = names.subList(from, Math.min(names.size(), from + DIRECTORIES_PER_CALL));
                String last = batch.size() == 1 ? batch.get(0) : "{" + String.join(",", batch) + "}";
                lines.addAll(linesOrNone("dfs " + command + " " + glob(group.getKey()) + "/" + last));
            }
        }
        return lines;
    }

    private List<String> linesOrNone(String command) throws SessionException, Refused {
        Optional<Rows> answer = Catalog.unlessFailed(queries, command);
        // The error for a glob without matches has no text, so a harmless command tells it from a refusal.
        if (answer.isEmpty() && Catalog.unlessFailed(queries, "dfs -usage ls").isEmpty()) {
            throw new Refused();
        }
        return answer.map(Rows::lines).orElse(List.of());
    }

    /** Hive 2.3 knows no quotes here, so a character that could mean something becomes a wildcard. */
    private static String glob(String path) {
        return path.replaceAll("[\\p{ASCII}&&[^\\w./:=%@+-]]", "?");
    }
}
