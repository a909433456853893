package hivesh.repl;

import hivesh.sql.Splitter;
import java.util.function.Supplier;
import org.jline.reader.EOFError;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser;
import org.jline.reader.impl.DefaultParser;

/** Tells the editor, by the one lexer, whether Enter runs the buffer or opens another line. */
final class SqlLineParser implements Parser {
    private final Parser words = new DefaultParser().quoteChars(new char[0]).escapeChars(null);
    private final Supplier<String> terminator;

    SqlLineParser(Supplier<String> terminator) {
        this.terminator = terminator;
    }

    @Override
    public ParsedLine parse(String line, int cursor, ParseContext context) {
        if (context == ParseContext.ACCEPT_LINE && !Splitter.isComplete(line, terminator.get())) {
            throw new EOFError(-1, cursor, "the statement goes on");
        }
        return words.parse(line, cursor, context);
    }

    @Override
    public boolean isEscapeChar(char c) {
        return false;
    }
}
