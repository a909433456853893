package hivesh.template;

import java.util.List;

/**
 * What a template does to a text, and one line on why that helps.
 *
 * @param isCondition whether the result is a lone condition, rather than statements
 */
public record Rewrite(List<Edit> edits, String note, boolean isCondition) {
    Rewrite(List<Edit> edits, String note) {
        this(edits, note, false);
    }

    public String applyTo(String text) {
        return Edit.apply(text, edits);
    }
}
