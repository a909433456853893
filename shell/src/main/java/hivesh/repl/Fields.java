package hivesh.repl;

import hivesh.template.Snippet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code {{fields}}} of a template in the buffer. Typing replaces the one at the cursor, and its namesakes follow. */
final class Fields {
    /** A field being typed, which lies between a fixed start and a tail of fixed length. */
    private record Open(String field, String head, String tail) {}

    private final Editor editor;
    private Set<String> names = Set.of();
    private @Nullable Open open;

    Fields(Editor editor) {
        this.editor = editor;
    }

    void start(String text) {
        names = Snippet.FIELD.matcher(text).results().map(MatchResult::group).collect(Collectors.toSet());
        open = null;
        editor.replace(
                text,
                remaining(text).stream()
                        .mapToInt(MatchResult::start)
                        .findFirst()
                        .orElse(text.length()));
    }

    void end() {
        names = Set.of();
        open = null;
    }

    boolean anyLeft() {
        return !remaining(editor.text()).isEmpty();
    }

    Optional<MatchResult> atCursor() {
        return remaining(editor.text()).stream()
                .filter(field -> field.start() == editor.offset())
                .findFirst();
    }

    /** Makes room for what is about to be typed. */
    void clearAtCursor() {
        atCursor().ifPresent(field -> {
            Open typed = new Open(
                    field.group(),
                    editor.text().substring(0, field.start()),
                    editor.text().substring(field.end()));
            open = typed;
            editor.replace(typed.head() + typed.tail(), field.start());
        });
    }

    /** Moves to the next field, going round. Returns false, at the end of the text, if none is left. */
    boolean next() {
        copyToNamesakes();
        String text = editor.text();
        List<MatchResult> left = remaining(text);
        editor.replace(
                text,
                Stream.concat(left.stream().filter(field -> field.start() > editor.offset()), left.stream())
                        .mapToInt(MatchResult::start)
                        .findFirst()
                        .orElse(text.length()));
        return !left.isEmpty();
    }

    private void copyToNamesakes() {
        Open typed = open;
        open = null;
        String text = editor.text();
        if (typed != null
                && text.length() > typed.head().length() + typed.tail().length()
                && text.startsWith(typed.head())
                && text.endsWith(typed.tail())) {
            String value = text.substring(
                    typed.head().length(), text.length() - typed.tail().length());
            String head = typed.head().replace(typed.field(), value) + value;
            editor.replace(head + typed.tail().replace(typed.field(), value), head.length() - 1);
        }
    }

    private List<MatchResult> remaining(String text) {
        return names.isEmpty()
                ? List.of()
                : Snippet.FIELD
                        .matcher(text)
                        .results()
                        .filter(field -> names.contains(field.group()))
                        .toList();
    }
}
