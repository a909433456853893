package hivesh.advice;

import hivesh.sql.Statement;
import hivesh.template.Declined;
import hivesh.template.Edit;
import hivesh.template.WithPrefix;
import java.util.List;
import java.util.Locale;

/** Edits that would remove a finding, by offsets into the finding's source. */
public record Fix(Safety safety, List<Edit> edits) {
    /** Who may apply it. */
    public enum Safety {
        /** Gives the same rows; {@code lint --fix} applies it. */
        SAFE,
        /** May change the result or how the script fails; needs {@code --unsafe-fixes}. */
        UNSAFE,
        /** Only ever shown. */
        DISPLAY_ONLY;

        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** Edits from a template, which may decline. */
    public interface Attempt {
        List<Edit> edits() throws Declined;
    }

    public int start() {
        return edits.stream().mapToInt(Edit::start).min().orElseThrow();
    }

    public int end() {
        return edits.stream().mapToInt(Edit::end).max().orElseThrow();
    }

    /** The statement, and any others that the edits reach, as they would read afterwards. Ends in a semicolon. */
    public String appliedTo(Statement statement) {
        String text = statement.span().source().text();
        int from = Math.min(start(), WithPrefix.start(statement));
        int after = text.length() - Math.max(end(), statement.span().end());
        String fixed = Edit.apply(text, edits);
        String part = fixed.substring(from, fixed.length() - after).strip();
        return part.endsWith(";") ? part : part + ";";
    }
}
