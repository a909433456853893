package hivesh.repl;

import static java.util.Objects.requireNonNull;

import hivesh.config.Choices;
import hivesh.config.Secrets;
import hivesh.config.Setting;
import hivesh.result.TerminalText;
import hivesh.run.Shell;
import hivesh.sql.Splitter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.apache.commons.text.WordUtils;
import org.jline.keymap.KeyMap;
import org.jline.reader.Binding;
import org.jline.reader.History;
import org.jline.reader.Reference;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jspecify.annotations.Nullable;

/** JLine's editor with a status line under the text, fields to fill in, and fast, literal pastes. */
final class Editor extends LineReaderImpl {
    private final Shell shell;
    private final Fields fields = new Fields(this);
    private Supplier<List<AttributedString>> footer = List::of;
    private BooleanSupplier beforeAccept = () -> false;
    private String note = "";
    private String notedText = "";
    private boolean finishing;

    Editor(Terminal terminal, Shell shell) {
        super(terminal, "hivesh", new HashMap<>());
        this.shell = shell;
        setParser(new SqlLineParser(() -> shell.settings().get(Setting.DELIMITER)));
        setHighlighter(new SqlHighlighter(shell));
        setHistory(new PrivateHistory());
        option(Option.DISABLE_EVENT_EXPANSION, true);
        option(Option.HISTORY_IGNORE_SPACE, false);
        option(Option.INSERT_TAB, true);
        option(Option.CASE_INSENSITIVE, true);
        option(Option.CASE_INSENSITIVE_SEARCH, true);
        setVariable(SECONDARY_PROMPT_PATTERN, "%P > ");
        // Past this size JLine would stop highlighting, and stop recording what undo needs.
        setVariable(FEATURES_MAX_BUFFER_SIZE, Integer.MAX_VALUE);
    }

    /** Reads one input, starting from this text. */
    String read(String promptText, String initial, Supplier<List<AttributedString>> status) {
        boolean vi = shell.settings().get(Setting.EDITING_MODE) == Choices.EditingMode.VI;
        keyMaps.put(MAIN, keyMaps.get(vi ? VIINS : EMACS));
        // Without colour, a suggestion would look like typed text.
        boolean color = shell.screen().color();
        setAutosuggestion(color && canDraw() ? SuggestionType.HISTORY : SuggestionType.NONE);
        for (String style : color
                ? List.<String>of()
                : List.of(COMPLETION_STYLE_STARTING, COMPLETION_STYLE_DESCRIPTION, COMPLETION_STYLE_BACKGROUND)) {
            setVariable(style, "default");
        }
        footer = status;
        finishing = false;
        note = "";
        if (initial.isEmpty()) {
            fields.end();
        }
        return readLine(promptText, null, (Character) null, initial);
    }

    Fields fields() {
        return fields;
    }

    void use(Completion completion) {
        setCompleter(completion);
        setCompletionMatcher(completion);
        bind("complete-or-next-field", () -> tab(completion), "\t");
    }

    /** Lets something else take Enter, by returning true. */
    void beforeAccept(BooleanSupplier handler) {
        beforeAccept = handler;
    }

    void bind(String name, Runnable action, String... keys) {
        getWidgets().put(name, () -> {
            action.run();
            return true;
        });
        for (String map : List.of(EMACS, VIINS, VICMD)) {
            keyMap(map).bind(new Reference(name), keys);
        }
    }

    KeyMap<Binding> keyMap(String name) {
        return requireNonNull(keyMaps.get(name));
    }

    String text() {
        return buf.toString();
    }

    /** The cursor as an index into the text. */
    int offset() {
        return buf.upToCursor().length();
    }

    void replace(String text, int offset) {
        buf.clear();
        buf.write(text);
        buf.cursor(text.codePointCount(0, offset));
    }

    /** What was entered before, newest first, without commands that hold no SQL. */
    List<String> earlierStatements(int limit) {
        List<String> statements = new ArrayList<>();
        for (Iterator<History.Entry> older = history.reverseIterator();
                older.hasNext() && statements.size() < limit; ) {
            String line = older.next().line();
            if (!line.startsWith("!") || line.startsWith("!with ")) {
                statements.add(line);
            }
        }
        return statements;
    }

    /** Shows a message under the text, until the text changes. */
    void note(String message) {
        note = TerminalText.printable(Secrets.mask(message));
        notedText = text();
        if (!canDraw()) {
            printAbove(note);
        }
    }

    void showWhileWaiting(String message) {
        if (canDraw()) {
            showBelow(List.of(new AttributedString(message)));
        }
    }

    /** Draws these lines in place of the status line, until the next redraw. */
    void showBelow(List<AttributedString> lines) {
        Supplier<List<AttributedString>> status = footer;
        footer = () -> lines;
        redisplay();
        footer = status;
    }

    boolean canDraw() {
        return shell.workspace().streams().isCapable() && terminal.getWidth() > 0;
    }

    <T> @Nullable T readKey(KeyMap<T> keys) {
        return bindingReader.readBinding(keys);
    }

    boolean hasInput(int waitMillis) {
        return peekCharacter(waitMillis) >= 0;
    }

    @Override
    protected void redisplay(boolean flush) {
        lock.lock();
        Supplier<AttributedString> own = post;
        try {
            if (!finishing
                    && isReading()
                    && !terminal.getType().startsWith(Terminal.TYPE_DUMB)
                    && size.getColumns() > 0) {
                post = () -> below(own);
            }
            super.redisplay(flush);
        } finally {
            post = own;
            lock.unlock();
        }
    }

    private AttributedString below(@Nullable Supplier<AttributedString> own) {
        List<AttributedString> lines = new ArrayList<>(own == null ? List.of() : List.of(own.get()));
        if (!note.isEmpty() && notedText.equals(text())) {
            WordUtils.wrap(note, size.getColumns() - 1)
                    .lines()
                    .map(AttributedString::new)
                    .forEach(lines::add);
        } else if (fields.anyLeft()) {
            lines.add(new AttributedString("Type over the field; Tab completes, then goes to the next."));
        }
        if (own == null) {
            footer.get().forEach(line -> lines.add(line.columnSubSequence(0, size.getColumns() - 1)));
        }
        return AttributedString.join(AttributedString.NEWLINE, lines);
    }

    @Override
    protected void doCleanup(boolean newLine) {
        finishing = true;
        super.doCleanup(newLine);
    }

    @Override
    protected boolean selfInsert() {
        fields.clearAtCursor();
        boolean inserted = super.selfInsert();
        takePaste();
        return inserted;
    }

    @Override
    public boolean beginPaste() {
        fields.clearAtCursor();
        return super.beginPaste();
    }

    /** Takes text that is already waiting in one step, which saves a redraw and an undo state for each character. */
    private void takePaste() {
        for (int next = peekCharacter(1); next >= 0 && !overTyping; next = peekCharacter(1)) {
            boolean goesOn = (next == '\r' || next == '\n')
                    && buf.cursor() == buf.length()
                    && !Splitter.isComplete(text(), shell.settings().get(Setting.DELIMITER));
            if (Character.isISOControl(next) && !goesOn && next != '\t') {
                return;
            }
            int character = readCharacter();
            if (character == '\t' && !isPastedTab()) {
                runMacro("\t");
                return;
            }
            buf.write(goesOn ? '\n' : character);
        }
    }

    /** Nobody types the key after a Tab within a millisecond. */
    private boolean isPastedTab() {
        return !fields.anyLeft() && hasInput(1);
    }

    private void tab(Completion completion) {
        if (isPastedTab()) {
            buf.write('\t');
            takePaste();
        } else if (fields.anyLeft() && (fields.atCursor().isPresent() || !completion.canExtend())) {
            fields.next();
        } else {
            completeWord();
            completion.showSignature();
        }
    }

    @Override
    protected boolean acceptLine() {
        if (fields.anyLeft() && fields.next()) {
            note("Fill in this field first.");
            return true;
        }
        return beforeAccept.getAsBoolean() || super.acceptLine();
    }

    @Override
    protected boolean forwardChar() {
        return takeSuggestion() || super.forwardChar();
    }

    @Override
    protected boolean viForwardChar() {
        return takeSuggestion() || super.viForwardChar();
    }

    private boolean takeSuggestion() {
        String suggestion =
                getAutosuggestion() == SuggestionType.HISTORY && buf.cursor() == buf.length() ? getTailTip() : "";
        if (suggestion == null || suggestion.isEmpty()) {
            return false;
        }
        buf.write(suggestion);
        return true;
    }
}
