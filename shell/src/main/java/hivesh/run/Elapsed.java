package hivesh.run;

/** Spells a length of time for people. */
public final class Elapsed {
    private Elapsed() {}

    /** The time since a reading of {@link System#nanoTime}: seconds with 1 to 3 decimals, or from a minute on, minutes too. */
    public static String since(long startNanos, int decimals) {
        long millis = (System.nanoTime() - startNanos) / 1_000_000;
        long seconds = millis / 1000;
        if (seconds >= 60) {
            return (seconds >= 3600 ? seconds / 3600 + " h " : "") + seconds / 60 % 60 + " min " + seconds % 60 + " s";
        }
        // String.format would load the locale data, which costs more than a small query.
        return seconds + "." + String.valueOf(1000 + millis % 1000).substring(1, 1 + decimals) + " s";
    }
}
