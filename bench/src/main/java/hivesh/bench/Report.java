package hivesh.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The table of results. */
final class Report {
    private final StringBuilder rows = new StringBuilder();
    private boolean allMet = true;

    /** A cost, of which hivesh must have at most {@code 1 / target} of the peer's. */
    void timesLess(String work, String unit, double hivesh, String peer, double peers, double target) {
        double ratio = peers / hivesh;
        check(
                work,
                amount(hivesh, unit),
                peer + ": " + amount(peers, unit),
                amount(ratio, "×"),
                "≥ " + target + " ×",
                ratio >= target);
    }

    /** The same comparison, with no target. */
    void beside(String work, String unit, double hivesh, String peer, double peers) {
        row(work, amount(hivesh, unit), peer + ": " + amount(peers, unit), amount(peers / hivesh, "×"), "", "");
    }

    /** A cost that may be at most {@code factor} times the peer's. */
    void within(String work, String unit, double hivesh, String peer, double peers, double factor) {
        check(
                work,
                amount(hivesh, unit),
                peer + ": " + amount(peers, unit),
                amount(peers / hivesh, "×"),
                "≥ " + amount(1 / factor, "×"),
                hivesh <= peers * factor);
    }

    /** Ten times the input may take ten times the time. */
    void scales(String work, Cost tenth, Cost whole) {
        within(work, "s", whole.wall(), "ten times a tenth of it", 10 * tenth.wall(), 1);
    }

    void under(String work, String unit, double hivesh, double limit) {
        check(work, amount(hivesh, unit), "", "", "< " + amount(limit, unit), hivesh < limit);
    }

    void sameBytes(String work, Path hivesh, String peer, Path peers) throws IOException {
        long mismatch = Files.mismatch(hivesh, peers);
        check(
                work,
                Files.size(hivesh) + " bytes",
                peer + ": " + Files.size(peers) + " bytes",
                mismatch < 0 ? "identical" : "differ at byte " + mismatch,
                "identical",
                mismatch < 0);
    }

    /** Runs that must not exist, by their numbers. */
    void none(String work, Stream<Integer> offenders) {
        List<Integer> ids = offenders.toList();
        check(work, ids.isEmpty() ? "0" : "runs " + ids, "", "", "0", ids.isEmpty());
    }

    void check(String work, String hivesh, String peer, String ratio, String target, boolean met) {
        allMet &= met;
        row(work, hivesh, peer, ratio, target, met ? "met" : "**missed**");
    }

    boolean allMet() {
        return allMet;
    }

    String markdown() {
        return "| Work | hivesh | Peer | Peer ÷ hivesh | Target | Result |\n|---|---|---|---|---|---|\n" + rows
                + "\nJava " + Runtime.version() + ", " + Runtime.getRuntime().availableProcessors()
                + " cores shared with the server.\n";
    }

    private void row(String... cells) {
        String row = "| " + String.join(" | ", cells) + " |\n";
        System.err.print(row);
        rows.append(row);
    }

    private static String amount(double value, String unit) {
        return String.format(Locale.ROOT, "%." + (value < 50 ? 2 : 0) + "f %s", value, unit);
    }
}
