package hivesh.catalog;

import hivesh.catalog.Presence.Verdict;
import hivesh.session.Queries;
import hivesh.session.SessionException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Looks at partitions' directories now, for a caller that is about to act. What is in doubt is in neither answer. */
public final class Proof {
    private Proof() {}

    /** Those that are gone from where the metastore has them, with that location. */
    public static Map<Partition, String> ofAbsence(Table table, List<Partition> partitions, Queries queries)
            throws SessionException {
        Map<Partition, String> locations = new LinkedHashMap<>();
        for (Partition partition : partitions) {
            // The server's own count does not depend on how a location came through as text.
            Optional<Status> status = Status.of(table.name(), partition, queries);
            status.filter(found -> found.size().orElse(Size.NONE).files() == 0)
                    .ifPresent(found -> locations.put(partition, found.location()));
        }
        return those(Verdict.ABSENT, locations, queries);
    }

    /** Those of these locations that exist. */
    public static Map<Partition, String> ofPresence(Map<Partition, String> locations, Queries queries)
            throws SessionException {
        return those(Verdict.PRESENT, locations, queries);
    }

    private static Map<Partition, String> those(Verdict wanted, Map<Partition, String> locations, Queries queries)
            throws SessionException {
        Presence presence = new Presence(new Dfs(queries));
        Map<Partition, String> proven = new LinkedHashMap<>();
        try {
            for (Map.Entry<Partition, String> each : locations.entrySet()) {
                if (presence.of(each.getValue()) == wanted) {
                    proven.put(each.getKey(), each.getValue());
                }
            }
        } catch (Dfs.Refused _) {
            // The rest stay unproven.
        }
        return proven;
    }
}
