package hivesh.template;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A named rewrite. It either keeps the meaning of the text or declines. */
public abstract class Template {
    private static final String BEFORE_CONDITION = "select 1 from t where ";

    public static List<Template> all() {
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
    public static Optional<Template> named(String name) {
        return all().stream()
                .filter(template -> template.name().replace("-", "").equalsIgnoreCase(name.replace("-", "")))
                .findFirst();
    }

    public abstract String name();

    /** The arguments that it takes, for help. */
    public abstract String usage();

    /** One line on why the pattern helps. */
    public abstract String why();

    /** Whether it needs SQL to work on, given these arguments. If not, its edit inserts text at the cursor. */
    public boolean readsSql(List<String> arguments) {
        return true;
    }

    /** Declines rather than give text that does not parse. */
    public final Rewrite apply(Request request) throws Declined {
        Rewrite rewrite = propose(request);
        List<Edit> edits = new ArrayList<>(rewrite.edits());
        if (rewrite.isCondition()) {
            edits.addFirst(Edit.insert(0, BEFORE_CONDITION));
        }
        Optional<String> fault =
                Proofreader.faults(request.text(), edits, request.facts().variables()).values().stream()
                        .findFirst();
        if (fault.isPresent()) {
            throw new Declined("the result would not parse: " + fault.get());
        }
        return rewrite;
    }

    abstract Rewrite propose(Request request) throws Declined;
}
