package hivesh.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/**
 * The one lexer behind splitting, highlighting and classifying. It is lossless (the tokens concatenate to the input),
 * accepts any input, and takes linear time.
 */
public final class Lexer {
    public static final String SEMICOLON = ";";

    /** Statements that Hive reads as plain words, so that a glob or {@code a--b} in them is no comment. */
    private static final Set<String> PLAIN_TEXT_STATEMENTS = Set.of("set", "reset", "dfs", "add", "list", "source");

    private static final List<String> OPERATORS = List.of("<=>", "<=", ">=", "<>", "!=", "==", "||");

    private final String text;
    private final String terminator;
    private int position;
    private boolean betweenStatements = true;
    private boolean plainText;

    /** Lexes {@code text} from the offset {@code from}, which lies between statements. */
    public Lexer(String text, int from, String terminator) {
        this.text = text;
        this.position = from;
        this.terminator = terminator;
    }

    public static List<Token> tokenize(String text) {
        return collect(text, token -> true, Integer.MAX_VALUE);
    }

    /** The tokens without white space and comments. */
    public static List<Token> significant(String text) {
        return significant(text, Integer.MAX_VALUE);
    }

    /** The first {@code limit} significant tokens; the rest of the text is not read. */
    public static List<Token> significant(String text, int limit) {
        return collect(text, Token::isSignificant, limit);
    }

    private static List<Token> collect(String text, Predicate<Token> wanted, int limit) {
        List<Token> tokens = new ArrayList<>();
        Lexer lexer = new Lexer(text, 0, SEMICOLON);
        while (lexer.hasNext() && tokens.size() < limit) {
            Token token = lexer.next();
            if (wanted.test(token)) {
                tokens.add(token);
            }
        }
        return tokens;
    }

    public boolean hasNext() {
        return position < text.length();
    }

    public Token next() {
        Token token = scan();
        position = token.end();
        if (token.kind() == TokenKind.TERMINATOR || token.kind() == TokenKind.COMMAND) {
            betweenStatements = true;
            plainText = false;
        } else if (betweenStatements && token.isSignificant()) {
            betweenStatements = false;
            plainText = token.kind() == TokenKind.WORD && PLAIN_TEXT_STATEMENTS.contains(token.name());
        }
        return token;
    }

    private Token scan() {
        char first = text.charAt(position);
        if (text.startsWith(terminator, position)) {
            return token(TokenKind.TERMINATOR, position + terminator.length());
        }
        if (isSpace(first)) {
            return token(TokenKind.WHITESPACE, skip(position, Lexer::isSpace));
        }
        if (isWordPart(first)) {
            return wordOrNumber();
        }
        if (first == '\'' || first == '"' || first == '`') {
            return quoted(first);
        }
        if (opensLineComment(first)) {
            return token(TokenKind.LINE_COMMENT, endOfLine());
        }
        if (text.startsWith("/*", position) && (!plainText || isSpace(charAt(position + 2)))) {
            return blockComment();
        }
        if (first == '!' && betweenStatements) {
            return command();
        }
        return variableOrSymbol();
    }

    private boolean opensLineComment(char first) {
        return (first == '#' && (betweenStatements || startsLine()))
                || (text.startsWith("--", position) && (!plainText || isSpace(charAt(position - 1))));
    }

    private boolean startsLine() {
        int before = position - 1;
        while (before >= 0 && (text.charAt(before) == ' ' || text.charAt(before) == '\t')) {
            before--;
        }
        return before < 0 || isSpace(text.charAt(before));
    }

    private Token wordOrNumber() {
        int end = skip(position, Lexer::isDigit);
        if (end == position) {
            return token(TokenKind.WORD, skip(position, Lexer::isWordPart));
        }
        boolean fraction = charAt(end) == '.' && isDigit(charAt(end + 1));
        if (fraction) {
            end = skip(end + 1, Lexer::isDigit);
        }
        if (charAt(end) == 'e' || charAt(end) == 'E') {
            int digits = charAt(end + 1) == '+' || charAt(end + 1) == '-' ? end + 2 : end + 1;
            end = isDigit(charAt(digits)) ? skip(digits, Lexer::isDigit) : end;
        }
        int suffixEnd = skip(end, Lexer::isWordPart);
        // A Hive name may start with a digit, as in 7days.
        boolean number = fraction || isNumberSuffix(text.substring(end, suffixEnd));
        return token(number ? TokenKind.NUMBER : TokenKind.WORD, suffixEnd);
    }

    private static boolean isNumberSuffix(String suffix) {
        return switch (suffix.toUpperCase(Locale.ROOT)) {
            case "", "L", "S", "Y", "D", "F", "BD" -> true;
            default -> false;
        };
    }

    private Token quoted(char quote) {
        TokenKind kind = quote == '`' ? TokenKind.QUOTED_NAME : TokenKind.STRING;
        for (int i = position + 1; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean escapes = quote == '`' ? c == '`' && charAt(i + 1) == '`' : c == '\\';
            if (escapes) {
                i++;
            } else if (c == quote) {
                return token(kind, i + 1);
            }
        }
        return unclosed(kind);
    }

    private Token blockComment() {
        TokenKind kind = charAt(position + 2) == '+' ? TokenKind.HINT : TokenKind.BLOCK_COMMENT;
        int close = text.indexOf("*/", position + 2);
        return close < 0 ? unclosed(kind) : token(kind, close + 2);
    }

    private Token command() {
        int statement = CommandSyntax.statementStart(text, position, skip(position + 1, Lexer::isWordPart));
        return statement < 0 ? token(TokenKind.COMMAND, endOfLine()) : token(TokenKind.COMMAND_PREFIX, statement);
    }

    private Token variableOrSymbol() {
        if (text.startsWith("${", position)) {
            int end = skip(position + 2, c -> c != '}' && c != '$' && !isSpace(c));
            if (charAt(end) == '}') {
                return token(TokenKind.VARIABLE, end + 1);
            }
        }
        for (String operator : OPERATORS) {
            if (text.startsWith(operator, position)) {
                return token(TokenKind.SYMBOL, position + operator.length());
            }
        }
        return token(TokenKind.SYMBOL, position + Character.charCount(text.codePointAt(position)));
    }

    private int endOfLine() {
        return skip(position, c -> c != '\n' && c != '\r');
    }

    private int skip(int from, IntPredicate wanted) {
        int end = from;
        while (end < text.length() && wanted.test(text.charAt(end))) {
            end++;
        }
        return end;
    }

    private char charAt(int index) {
        return index < text.length() ? text.charAt(index) : 0;
    }

    private Token token(TokenKind kind, int end) {
        return new Token(kind, text.substring(position, end), position, true);
    }

    private Token unclosed(TokenKind kind) {
        return new Token(kind, text.substring(position), position, false);
    }

    private static boolean isSpace(int c) {
        return c == ' ' || c == '\n' || c == '\t' || c == '\r';
    }

    private static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isWordPart(int c) {
        return c == '_' || Character.isLetterOrDigit(c);
    }
}
