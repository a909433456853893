package hivesh.load;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * {@code ADD} or {@code DELETE} of jars, files or archives.
 *
 * @param head the two words before the paths
 */
public record ResourceStatement(String head, List<String> paths) {
    private static final Pattern STATEMENT =
            Pattern.compile("(?is)\\s*((?:add|delete)\\s+(?:jar|file|archive)s?)\\s+(\\S.*)");

    public static Optional<ResourceStatement> of(String sql) {
        Matcher found = STATEMENT.matcher(sql);
        return found.matches()
                ? Optional.of(new ResourceStatement(
                        found.group(1), List.of(found.group(2).split("\\s+"))))
                : Optional.empty();
    }

    public boolean adds() {
        return head.regionMatches(true, 0, "add", 0, "add".length());
    }

    public String with(List<String> others) {
        return head + " " + String.join(" ", others);
    }
}
