package hivesh.template;

import java.util.List;

/** What a template does to a text, and one line on why that helps. */
public record Rewrite(List<Edit> edits, String note) {
    public String applyTo(String text) {
        return Edit.apply(text, edits);
    }
}
