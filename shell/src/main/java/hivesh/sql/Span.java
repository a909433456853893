package hivesh.sql;

/** The characters of a source from {@code start} up to {@code end}. */
public record Span(Source source, int start, int end) {
    public String text() {
        return source.text().substring(start, end);
    }

    public int line() {
        return source.line(start);
    }

    public int column() {
        return source.column(start);
    }

    /** A part of this span, by offsets into its own text. */
    public Span part(int from, int to) {
        return new Span(source, start + from, start + to);
    }

    /** As in {@code daily.sql:12:6}. */
    public String location() {
        return source.name() + ":" + line() + ":" + column();
    }
}
