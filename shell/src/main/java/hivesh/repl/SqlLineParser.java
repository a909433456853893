package hivesh.repl;

import hivesh.sql.Splitter;
import java.util.List;
import java.util.function.Supplier;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.EOFError;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser;

/** Tells the editor, by the one lexer, whether Enter runs the buffer, and which word Tab completes. */
final class SqlLineParser implements Parser {
    private final Supplier<String> terminator;

    SqlLineParser(Supplier<String> terminator) {
        this.terminator = terminator;
    }

    @Override
    public ParsedLine parse(String line, int cursor, ParseContext context) {
        if (context == ParseContext.ACCEPT_LINE && !Splitter.isComplete(line, terminator.get())) {
            throw new EOFError(-1, cursor, "the statement goes on");
        }
        // The editor counts code points.
        String word = context == ParseContext.COMPLETE
                ? Spot.at(line, line.offsetByCodePoints(0, cursor), terminator.get())
                        .word()
                : "";
        return new WordAtCursor(line, cursor, word);
    }

    @Override
    public boolean isEscapeChar(char c) {
        return false;
    }

    private record WordAtCursor(String line, int cursor, String word) implements CompletingParsedLine {
        @Override
        public CharSequence escape(CharSequence candidate, boolean complete) {
            return candidate;
        }

        @Override
        public int rawWordCursor() {
            return rawWordLength();
        }

        @Override
        public int rawWordLength() {
            return word.codePointCount(0, word.length());
        }

        @Override
        public int wordCursor() {
            return word.length();
        }

        @Override
        public int wordIndex() {
            return 0;
        }

        @Override
        public List<String> words() {
            return List.of(word);
        }
    }
}
