package hivesh.catalog;

import hivesh.session.SessionException;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/**
 * Proves that directories exist, or that they do not. A {@code dfs} command fails alike for a path that is gone, one
 * that may not be read, and a NameNode that is down, so only a whole listing of a directory above proves absence. Each
 * is listed once, so make a new one for a new look.
 */
final class Presence {
    /** Bounds the work where a failed listing leaves every partition of a deep table in doubt. */
    private static final int MOST_LISTINGS = 200;

    enum Verdict {
        PRESENT,
        ABSENT,
        UNKNOWN
    }

    private final Dfs dfs;
    private final Map<String, Lookup<Set<String>>> listings = new HashMap<>();

    Presence(Dfs dfs) {
        this.dfs = dfs;
    }

    Verdict of(String location) throws SessionException, Dfs.Refused {
        String whole = StringUtils.stripEnd(location, "/");
        String name = StringUtils.substringAfterLast(Dfs.path(whole), "/");
        if (name.matches("\\.{0,2}")) {
            return Verdict.UNKNOWN;
        }
        return switch (namesIn(StringUtils.substringBeforeLast(whole, "/"))) {
            case Lookup.Known(Set<String> names) -> names.contains(name) ? Verdict.PRESENT : Verdict.ABSENT;
            case Lookup.Unknown() -> Verdict.UNKNOWN;
        };
    }

    /** A directory that is itself proven absent holds nothing. */
    private Lookup<Set<String>> namesIn(String directory) throws SessionException, Dfs.Refused {
        Lookup<Set<String>> names = listings.get(directory);
        if (names != null) {
            return names;
        }
        if (listings.size() >= MOST_LISTINGS) {
            return new Lookup.Unknown<>();
        }
        names = dfs.names(directory);
        if (names instanceof Lookup.Unknown && !dfs.isSeen(directory) && of(directory) == Verdict.ABSENT) {
            names = new Lookup.Known<>(Set.of());
        }
        listings.put(directory, names);
        return names;
    }
}
