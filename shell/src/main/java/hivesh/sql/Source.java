package hivesh.sql;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Script text with the name that errors call it by, such as a file name or {@code -e}. */
public final class Source {
    private final String name;
    private final String text;
    private final int linesBefore;
    private int @Nullable [] lineStarts;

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
        int found = Arrays.binarySearch(lineStarts(), offset);
        return linesBefore + (found >= 0 ? found + 1 : -found - 1);
    }

    /** The column of an offset, from 1, in code points. */
    public int column(int offset) {
        return text.codePointCount(lineStart(line(offset)), offset) + 1;
    }

    /** The offset at which a line starts; the end of the text for a line past the last. */
    public int lineStart(int line) {
        int[] starts = lineStarts();
        int index = line - linesBefore - 1;
        return index < starts.length ? starts[index] : text.length();
    }

    /** A line without its line break or trailing blanks. */
    public String lineText(int line) {
        return text.substring(lineStart(line), lineStart(line + 1)).stripTrailing();
    }

    // Built on demand: a script that runs cleanly never needs it.
    private synchronized int[] lineStarts() {
        if (lineStarts == null) {
            lineStarts = IntStream.rangeClosed(0, text.length())
                    .filter(offset -> offset == 0 || endsLine(offset - 1))
                    .toArray();
        }
        return lineStarts;
    }

    private boolean endsLine(int offset) {
        char c = text.charAt(offset);
        return c == '\n' || (c == '\r' && !text.startsWith("\n", offset + 1));
    }
}
