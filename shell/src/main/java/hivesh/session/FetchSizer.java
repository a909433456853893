package hivesh.session;

/**
 * Decides how many rows to ask for. The size of the rows so far says nothing certain of the next, and the server builds
 * each answer whole in its memory, so no fetch asks for more than Beeline's 1,000. Speed comes from sending several
 * fetches at once.
 */
final class FetchSizer {
    /** Fetches of this many rows each, sent together. */
    record Burst(int rows, int fetches) {}

    private static final int FIRST_ROWS = 100;
    private static final int MOST_ROWS_ALONE = 1000;
    private static final int MOST_ROWS_IN_A_BURST = 500;
    private static final int MOST_FETCHES = 40;
    private static final int BURST_BYTES = 6 << 20;

    private final int chosenRows;
    private final boolean pipelines;
    private long rowsSeen;
    private long rowsThatFit = FIRST_ROWS;
    private boolean nearTheEnd = true;

    /** @param chosenRows the user's number of rows for each fetch, or 0 */
    FetchSizer(int chosenRows, boolean pipelines) {
        this.chosenRows = chosenRows;
        this.pipelines = pipelines;
    }

    Burst next() {
        if (chosenRows > 0) {
            return new Burst(chosenRows, 1);
        }
        // A fetch grows no faster than the evidence for it.
        long justified = Math.max(FIRST_ROWS, 2 * rowsSeen);
        int rows = Math.clamp(Math.min(justified, rowsThatFit), 1, pipelines ? MOST_ROWS_IN_A_BURST : MOST_ROWS_ALONE);
        return new Burst(rows, pipelines && !nearTheEnd ? Math.clamp(rowsThatFit / rows, 1, MOST_FETCHES) : 1);
    }

    void saw(int rows, long bytes) {
        if (rows > 0) {
            rowsSeen += rows;
            rowsThatFit = (long) BURST_BYTES * rows / Math.max(1, bytes);
            nearTheEnd = rowsSeen < FIRST_ROWS;
        }
    }
}
