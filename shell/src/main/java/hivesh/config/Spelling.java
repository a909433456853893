package hivesh.config;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds what a mistyped name was meant to be. */
public final class Spelling {
    private Spelling() {}

    /** The closest of the names, if it is close enough to be a typing slip. */
    public static Optional<String> nearest(String typed, Collection<String> names) {
        String lower = typed.toLowerCase(Locale.ROOT);
        LevenshteinDistance within = new LevenshteinDistance(Math.max(2, typed.length() / 3));
        ToIntFunction<String> distance = name -> within.apply(lower, name.toLowerCase(Locale.ROOT));
        return names.stream().filter(name -> distance.applyAsInt(name) >= 0).min(Comparator.comparingInt(distance));
    }

    /** A "; did you mean ...?" to end a message with, or nothing. */
    public static String suggestion(String typed, Collection<String> names) {
        return nearest(typed, names).map(name -> "; did you mean " + name + "?").orElse("");
    }
}
