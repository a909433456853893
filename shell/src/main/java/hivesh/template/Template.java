package hivesh.template;

import java.util.List;
import java.util.Optional;

/** A named rewrite. It either keeps the meaning of the text or declines. */
public interface Template {
    static List<Template> all() {
        return List.of(
                new MultiInsert(),
                new DistributeByRand(),
                new CheckNull(),
                new CountDistinct(),
                new SaltedJoin(),
                new HourlyScratchTable(),
                new RewritePartition());
    }

    /** The template of that name, in any letter case and with or without dashes. */
    static Optional<Template> named(String name) {
        return all().stream()
                .filter(template -> template.name().replace("-", "").equalsIgnoreCase(name.replace("-", "")))
                .findFirst();
    }

    String name();

    /** The arguments that it takes, for help. */
    String usage();

    /** One line on why the pattern helps. */
    String why();

    /** Whether it needs SQL to work on, given these arguments. If not, its edit inserts text at the cursor. */
    default boolean readsSql(List<String> arguments) {
        return true;
    }

    Rewrite apply(Request request) throws Declined;
}
