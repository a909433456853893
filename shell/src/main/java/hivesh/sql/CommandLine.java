package hivesh.sql;

import java.util.Locale;

/** A {@code !command} with its arguments. The span starts at the {@code !} and leaves out a closing {@code ;}. */
public record CommandLine(Span span) implements ScriptItem {
    /** The name as typed, in lower case and without the {@code !}. */
    public String name() {
        return span.text().substring(1, nameEnd()).toLowerCase(Locale.ROOT);
    }

    /** Everything after the name, without the blanks around it. */
    public Span arguments() {
        String text = span.text();
        return span.part(
                text.length() - text.substring(nameEnd()).stripLeading().length(), text.length());
    }

    private int nameEnd() {
        String text = span.text();
        int end = 1;
        while (end < text.length() && !Character.isWhitespace(text.charAt(end))) {
            end++;
        }
        return end;
    }
}
