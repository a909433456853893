package hivesh.repl;

import hivesh.config.Setting;
import hivesh.run.Shell;
import hivesh.sql.Lexer;
import hivesh.sql.Token;
import org.jline.reader.Highlighter;
import org.jline.reader.LineReader;
import org.jline.reader.impl.DefaultHighlighter;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Colours the buffer by the one lexer. */
final class SqlHighlighter implements Highlighter {
    private static final AttributedStyle PLAIN = AttributedStyle.DEFAULT;

    private final Highlighter searchesAndRegions = new DefaultHighlighter();
    private final Shell shell;

    SqlHighlighter(Shell shell) {
        this.shell = shell;
    }

    @Override
    public AttributedString highlight(LineReader reader, String buffer) {
        boolean hasControls = buffer.chars().anyMatch(c -> Character.isISOControl(c) && c != '\n' && c != '\t');
        if (hasControls
                || reader.getSearchTerm() != null
                || reader.getRegionActive() == LineReader.RegionType.CHAR
                || reader.getRegionActive() == LineReader.RegionType.LINE) {
            return searchesAndRegions.highlight(reader, buffer);
        } else if (!shell.screen().color()) {
            return new AttributedString(buffer);
        }
        AttributedStringBuilder coloured = new AttributedStringBuilder(buffer.length());
        for (Lexer lexer = new Lexer(buffer, 0, shell.settings().get(Setting.DELIMITER)); lexer.hasNext(); ) {
            Token token = lexer.next();
            coloured.append(token.text(), style(token));
        }
        return coloured.toAttributedString();
    }

    private static AttributedStyle style(Token token) {
        return switch (token.kind()) {
            case WORD -> Keywords.contains(token.text()) ? PLAIN.bold().foreground(AttributedStyle.BLUE) : PLAIN;
            case STRING -> PLAIN.foreground(AttributedStyle.GREEN);
            case NUMBER -> PLAIN.foreground(AttributedStyle.CYAN);
            case VARIABLE, HINT -> PLAIN.foreground(AttributedStyle.YELLOW);
            case COMMAND, COMMAND_PREFIX -> PLAIN.foreground(AttributedStyle.MAGENTA);
            case LINE_COMMENT, BLOCK_COMMENT -> PLAIN.faint();
            default -> PLAIN;
        };
    }
}
