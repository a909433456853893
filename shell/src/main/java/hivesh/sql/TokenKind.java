package hivesh.sql;

/** What a {@link Token} is. */
public enum TokenKind {
    WHITESPACE,
    /** {@code -- note}, or a line that starts with {@code #}. Excludes the line break. */
    LINE_COMMENT,
    BLOCK_COMMENT,
    /** An optimizer hint: looks like a block comment, but the server reads it. */
    HINT,
    /** A keyword or a bare name. */
    WORD,
    /** A name in backticks. */
    QUOTED_NAME,
    STRING,
    NUMBER,
    /** A {@code ${name}} outside a string. */
    VARIABLE,
    /** The end of a statement, normally {@code ;}. */
    TERMINATOR,
    /** A whole {@code !command} line. */
    COMMAND,
    /** What a command has before its statement, such as the {@code !plan} of {@code !plan select ...}. */
    COMMAND_PREFIX,
    /** An operator, a punctuation mark or any other character. */
    SYMBOL
}
