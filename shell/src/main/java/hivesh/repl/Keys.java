package hivesh.repl;

import hivesh.run.Guard;
import hivesh.run.Shell;
import hivesh.run.advice.ShellAdvice;
import hivesh.sql.Source;
import hivesh.template.CheckNull;
import hivesh.template.DistributeByRand;
import hivesh.template.MultiInsert;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jline.keymap.KeyMap;
import org.jline.reader.LineReader;
import org.jline.reader.Reference;
import org.jline.reader.UserInterruptException;

/** The function keys, and the Ctrl-X keys that stand in for them. */
final class Keys {
    static final String HELP = """

            F1                 This help
            F2  Ctrl-X m       Merge the INSERTs into one scan (multi-insert)
            F3  Ctrl-X r       Even out a write's files (distribute by rand)
            F4  Ctrl-X n       Turn columns or NULL tests into the checkNull condition
            F5  Ctrl-X p       Show the plan and findings, without running anything
            F6  Ctrl-X f       Take the last finding's fix
            Ctrl-X t           Pick a template, as !template does
            Ctrl-X Ctrl-E      Edit the text in $EDITOR
            Tab                Complete, or go to the next field
            Right              Take the suggestion from history; Ctrl-R searches it
            Alt-Enter          Open a new line; Ctrl-_ undoes

            Ctrl-C clears the line or cancels the statement. Ctrl-Z detaches from a running
            statement. Ctrl-D leaves.
            """;

    /** F1 to F6 as xterm, rxvt and the Linux console send them. */
    private static final List<String> FUNCTION_KEYS =
            List.of("OP [11~ [[A", "OQ [12~ [[B", "OR [13~ [[C", "OS [14~ [[D", "[15~ [[E", "[17~");

    /** Leaves the editor for work that prints; the text comes back afterwards. */
    static final class Errand extends UserInterruptException {
        private static final long serialVersionUID = 1L;

        private final transient Repl.Work work;

        Errand(String text, Repl.Work work) {
            super(text);
            this.work = work;
        }

        Repl.Work work() {
            return work;
        }
    }

    private Keys() {}

    static void bind(Editor editor, Shell shell, TerminalFrontend frontend) {
        TemplateKeys templates = new TemplateKeys(shell, editor);
        editor.bind("help", () -> leave(editor, () -> shell.scripts().run(new Source("F1", "!help"))), keys(1, '?'));
        editor.bind("multi-insert", () -> templates.apply(new MultiInsert()), keys(2, 'm'));
        editor.bind("distribute-by-rand", () -> templates.apply(new DistributeByRand()), keys(3, 'r'));
        editor.bind("check-null", () -> templates.apply(new CheckNull()), keys(4, 'n'));
        editor.bind("plan", () -> plan(editor, shell), keys(5, 'p'));
        editor.bind("take-fix", templates::takeFix, keys(6, 'f'));
        editor.bind("pick-template", templates::pick, KeyMap.ctrl('X') + "t");
        editor.bind("new-line", () -> editor.getBuffer().write('\n'), KeyMap.alt('\r'));
        editor.keyMap(LineReader.VIINS).unbind(KeyMap.alt('\r'));
        editor.keyMap(LineReader.VIINS).bind(new Reference(LineReader.UNDO), KeyMap.ctrl('_'));
        // JLine's own widget would run the text as soon as the editor closes.
        editor.bind(
                LineReader.EDIT_AND_EXECUTE_COMMAND,
                () -> {
                    String text = editor.text();
                    leave(editor, () -> frontend.offer(ExternalEditor.edit(text, shell)));
                },
                KeyMap.ctrl('X') + KeyMap.ctrl('E'));
        editor.beforeAccept(templates::takeCommand);
    }

    private static void plan(Editor editor, Shell shell) {
        String text = editor.text().isBlank() ? String.join("", editor.earlierStatements(1)) : editor.text();
        if (text.isEmpty()) {
            editor.note("Type a statement first; F5 then shows its plan.");
        } else {
            leave(editor, () -> ShellAdvice.of(shell).showPlan(new Source(Guard.TYPED, text)));
        }
    }

    private static void leave(Editor editor, Repl.Work work) {
        throw new Errand(editor.text(), work);
    }

    private static String[] keys(int function, char afterCtrlX) {
        return Stream.concat(
                        Arrays.stream(FUNCTION_KEYS.get(function - 1).split(" "))
                                .map(code -> KeyMap.esc() + code),
                        Stream.of(KeyMap.ctrl('X') + afterCtrlX))
                .toArray(String[]::new);
    }
}
