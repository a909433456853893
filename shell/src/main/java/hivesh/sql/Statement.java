package hivesh.sql;

/** A statement from its first significant token to its last, without the terminator. */
public record Statement(Span span) implements ScriptItem {
    /** A statement that has no place in a script. */
    public static Statement of(String sql) {
        return new Statement(new Span(new Source("statement", sql), 0, sql.length()));
    }

    /** The text as written. Offsets of tokens and findings refer to this. */
    public String text() {
        return span.text();
    }

    /**
     * The text for the server. Comments become blanks, because older servers misread them and positions in errors must
     * still fit. Line ends become LF, so that a literal over two lines does not depend on how the file was saved.
     */
    public String sql() {
        String text = text();
        StringBuilder sql = new StringBuilder(text.length());
        for (Lexer lexer = new Lexer(text, 0, Lexer.SEMICOLON); lexer.hasNext(); ) {
            Token token = lexer.next();
            if (token.isComment()) {
                token.text().chars().forEach(c -> sql.append(c == '\n' || c == '\r' ? (char) c : ' '));
            } else {
                sql.append(token.text());
            }
        }
        return sql.toString().replace("\r\n", "\n").replace('\r', '\n');
    }
}
