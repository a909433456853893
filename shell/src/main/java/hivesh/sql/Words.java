package hivesh.sql;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A statement's significant tokens, for matching keywords by position without a parser. */
public record Words(List<Token> tokens) {
    public static Words of(String sql) {
        return new Words(Lexer.significant(sql));
    }

    public int size() {
        return tokens.size();
    }

    /** The keyword or symbol at an index, in lower case; empty for any other token and outside the statement. */
    public String at(int index) {
        TokenKind kind = kindAt(index);
        return kind == TokenKind.WORD || kind == TokenKind.SYMBOL
                ? tokens.get(index).text().toLowerCase(Locale.ROOT)
                : "";
    }

    public TokenKind kindAt(int index) {
        return index >= 0 && index < tokens.size() ? tokens.get(index).kind() : TokenKind.WHITESPACE;
    }

    public boolean matches(int index, String... sequence) {
        for (int i = 0; i < sequence.length; i++) {
            if (index + i >= tokens.size() || !tokens.get(index + i).is(sequence[i])) {
                return false;
            }
        }
        return true;
    }

    /** The index after the sequence if it stands at {@code index}, else {@code index}. */
    public int skip(int index, String... sequence) {
        return matches(index, sequence) ? index + sequence.length : index;
    }

    /** Where the sequence first stands, or -1. */
    public int indexOf(String... sequence) {
        for (int i = 0; i < tokens.size(); i++) {
            if (matches(i, sequence)) {
                return i;
            }
        }
        return -1;
    }

    public boolean contains(String... sequence) {
        return indexOf(sequence) >= 0;
    }

    public boolean hasVariable() {
        for (Token token : tokens) {
            if (token.kind() == TokenKind.VARIABLE) {
                return true;
            }
        }
        return false;
    }

    /** The table named at an index, as {@code database.table} in lower case. */
    public Optional<String> tableAt(int index, String currentDatabase) {
        if (!isName(index)) {
            return Optional.empty();
        }
        String first = tokens.get(index).name();
        if (at(index + 1).equals(".") && isName(index + 2)) {
            return Optional.of(first + "." + tokens.get(index + 2).name());
        }
        return Optional.of(first.contains(".") ? first : currentDatabase + "." + first);
    }

    private boolean isName(int index) {
        return kindAt(index) == TokenKind.WORD || kindAt(index) == TokenKind.QUOTED_NAME;
    }
}
