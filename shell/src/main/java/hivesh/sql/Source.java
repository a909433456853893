package hivesh.sql;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Script text with the name that errors call it by, such as a file name or {@code -e}. */
public final class Source {
    private final String name;
    private final String text;
    private final int linesBefore;
    private final Map<Class<?>, Object> derived = new HashMap<>();

    public Source(String name, String text) {
        this(name, text, 0);
    }

    /** A later part of a stream, whose lines are numbered on from those before it. */
    public Source(String name, String text, int linesBefore) {
        this.linesBefore = linesBefore;
        this.name = name;
        this.text = text;
    }

    public String name() {
        return name;
    }

    public String text() {
        return text;
    }

    /** The line of an offset, from 1. */
    public int line(int offset) {
        int found = Arrays.binarySearch(layout().lineStarts, offset);
        return linesBefore + (found >= 0 ? found + 1 : -found - 1);
    }

    /** The column of an offset, from 1, in code points. */
    public int column(int offset) {
        int start = lineStart(line(offset));
        Layout layout = layout();
        return offset - start - (layout.pairsBefore(offset) - layout.pairsBefore(start)) + 1;
    }

    /** The offset at which a line starts; the end of the text for a line past the last. */
    public int lineStart(int line) {
        int[] starts = layout().lineStarts;
        int index = line - linesBefore - 1;
        return index < starts.length ? starts[index] : text.length();
    }

    /** A line without its line break or trailing blanks. */
    public String lineText(int line) {
        return text.substring(lineStart(line), lineStart(line + 1)).stripTrailing();
    }

    /** An index of the whole text, made when it is first asked for, so that no statement need search the text. */
    public synchronized <T> T derived(Class<T> type, Function<Source, T> make) {
        Object found = derived.get(type);
        if (found == null) {
            found = make.apply(this);
            derived.put(type, found);
        }
        return type.cast(found);
    }

    private Layout layout() {
        return derived(Layout.class, source -> new Layout(source.text));
    }

    private static final class Layout {
        private final int[] lineStarts;
        /** Where the second half of each surrogate pair stands. */
        private final int[] pairs;

        Layout(String text) {
            lineStarts = IntStream.rangeClosed(0, text.length())
                    .filter(offset -> offset == 0 || endsLine(text, offset - 1))
                    .toArray();
            pairs = IntStream.range(1, text.length())
                    .filter(offset -> Character.isSurrogatePair(text.charAt(offset - 1), text.charAt(offset)))
                    .toArray();
        }

        int pairsBefore(int offset) {
            int found = Arrays.binarySearch(pairs, offset);
            return found >= 0 ? found : -found - 1;
        }

        private static boolean endsLine(String text, int offset) {
            char c = text.charAt(offset);
            return c == '\n' || (c == '\r' && !text.startsWith("\n", offset + 1));
        }
    }
}
