package hivesh.sql;

import java.util.Locale;

/**
 * A piece of the input, exactly as written.
 *
 * @param start offset of the first character in the lexed text
 * @param closed false for a quote or comment that the input ends inside
 */
public record Token(TokenKind kind, String text, int start, boolean closed) {
    public int end() {
        return start + text.length();
    }

    public boolean isComment() {
        return kind == TokenKind.LINE_COMMENT || kind == TokenKind.BLOCK_COMMENT;
    }

    /** Whether it means anything to the server. */
    public boolean isSignificant() {
        return kind != TokenKind.WHITESPACE && !isComment();
    }

    /** Whether it is this keyword, in any letter case, or this symbol. */
    public boolean is(String wordOrSymbol) {
        return (kind == TokenKind.WORD || kind == TokenKind.SYMBOL) && text.equalsIgnoreCase(wordOrSymbol);
    }

    public boolean isName() {
        return kind == TokenKind.WORD || kind == TokenKind.QUOTED_NAME;
    }

    /** The name that it spells: unquoted and, as Hive stores names, in lower case. */
    public String name() {
        return Quoting.unquoteName(text).toLowerCase(Locale.ROOT);
    }
}
