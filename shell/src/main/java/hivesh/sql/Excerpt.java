package hivesh.sql;

import hivesh.config.Secrets;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;

/** Draws a span under its line of source, for errors and findings alike. */
public final class Excerpt {
    private static final int CONTEXT = 60;

    /** A secret's name may stand on an earlier line than its value, so the whole script is masked, once. */
    private record Masked(Source source) {
        static Masked of(Source plain) {
            return new Masked(new Source(plain.name(), Secrets.maskInPlace(plain.text()), plain.line(0) - 1));
        }
    }

    private Excerpt() {}

    /**
     * The location, the line and the carets, ending in a line break.
     *
     * @param width the number of terminal cells that a text takes
     * @param printable makes a piece of the line safe to show
     */
    public static String of(Span span, ToIntFunction<String> width, UnaryOperator<String> printable) {
        int line = span.line();
        String text = span.source()
                .derived(Masked.class, Masked::of)
                .source()
                .lineText(line)
                .replace('\t', ' ');
        int start = Math.min(span.start() - span.source().lineStart(line), text.length());
        int end = Math.min(start + Math.min(span.end() - span.start(), CONTEXT), text.length());
        int from = Math.max(0, start - CONTEXT);
        int to = Math.min(text.length(), end + CONTEXT);
        String before = (from > 0 ? "..." : "") + printable.apply(text.substring(from, start));
        String marked = printable.apply(text.substring(start, end));
        String after = printable.apply(text.substring(end, to)) + (to < text.length() ? "..." : "");
        String gutter = " ".repeat(String.valueOf(line).length());
        return gutter + "--> " + printable.apply(span.location()) + "\n"
                + gutter + " |\n"
                + line + " | " + before + marked + after + "\n"
                + gutter + " | " + " ".repeat(width.applyAsInt(before))
                + "^".repeat(Math.max(1, width.applyAsInt(marked))) + "\n";
    }
}
