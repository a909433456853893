package hivesh.result;

import java.util.Optional;
import java.util.regex.Pattern;

/** Keeps a spreadsheet from running the text of one exported file, and counts what that took. */
public final class FormulaGuard {
    /** Spreadsheets set to Chinese or Japanese take the full-width signs too. */
    private static final String SIGNS = "=+-@＝＋－＠";

    private static final Pattern NUMBER = Pattern.compile("[+-](?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][+-]?+\\d++)?+");

    private final boolean on;
    private long guarded;

    public FormulaGuard(boolean on) {
        this.on = on;
    }

    /** What the user must be told, if any value was changed. */
    public Optional<String> report() {
        return guarded == 0
                ? Optional.empty()
                : Optional.of(
                        guarded + (guarded == 1 ? " value" : " values")
                                + " that a spreadsheet would run got a leading '; !export FILE --exact writes them as they are.");
    }

    String asText(String value) {
        if (!on || !isFormula(value.strip())) {
            return value;
        }
        guarded++;
        return "'" + value;
    }

    /** A sign alone, as the usual {@code -} for nothing, is no formula. */
    private static boolean isFormula(String text) {
        return text.length() > 1
                && SIGNS.indexOf(text.charAt(0)) >= 0
                && !NUMBER.matcher(text).matches();
    }
}
