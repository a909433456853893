package hivesh.sql;

import java.util.List;
import java.util.Optional;

/** A {@code !command} with its arguments. The span starts at the {@code !} and leaves out a closing {@code ;}. */
public record CommandLine(Span span) implements ScriptItem {
    /** The name without the {@code !}, as {@link CommandSyntax#name} gives it. */
    public String name() {
        return CommandSyntax.name(span.text().substring(1, nameEnd()));
    }

    /** Everything after the name, without the blanks around it. */
    public Span arguments() {
        String text = span.text();
        return span.part(
                text.length() - text.substring(nameEnd()).stripLeading().length(), text.length());
    }

    /** The terminator that holds after it, if it sets one. */
    public Optional<String> newTerminator() {
        List<String> words = List.of(arguments().text().split("\\s+|(?<=^(?i:delimiter))="));
        boolean viaSet =
                name().equals("set") && words.size() == 2 && words.getFirst().equalsIgnoreCase("delimiter");
        boolean direct = name().length() > 2
                && "delimiter".startsWith(name())
                && !words.getFirst().isEmpty();
        return viaSet || direct ? Optional.of(words.getLast()) : Optional.empty();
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
