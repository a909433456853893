package hivesh.session;

import java.util.Set;
import java.util.TreeSet;

/** Words the server's refusal of settings. For those of one statement, its own message names neither key nor reason. */
public final class RefusedSettings {
    static final String ALLOW_LIST = "hive.security.authorization.sqlstd.confwhitelist.append";

    private static final String REDUCERS = "mapreduce.job.reduces";

    private RefusedSettings() {}

    /** For keys of which the server refuses at least one. */
    public static String explain(Set<String> keys) {
        return "the server refuses " + (keys.size() == 1 ? "the setting " : "one of the settings ")
                + String.join(", ", new TreeSet<>(keys))
                + ". If the name is right, an administrator must allow it: under SQL-standard authorization, in "
                + ALLOW_LIST
                + (keys.contains(REDUCERS) ? ". That allows the older name, mapred.reduce.tasks, by default" : "");
    }
}
