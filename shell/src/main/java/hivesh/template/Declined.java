package hivesh.template;

import java.util.function.Supplier;

/** A template does not fit the text, or could not keep its meaning. The reason is ready to show. */
public final class Declined extends Exception {
    private static final long serialVersionUID = 1L;

    Declined(String reason) {
        super(reason, null, false, false);
    }

    static void when(boolean condition, String reason) throws Declined {
        if (condition) {
            throw new Declined(reason);
        }
    }

    /** For a reason that is costly to word. */
    static void when(boolean condition, Supplier<String> reason) throws Declined {
        if (condition) {
            throw new Declined(reason.get());
        }
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
