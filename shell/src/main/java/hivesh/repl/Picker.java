package hivesh.repl;

import hivesh.result.TerminalText;
import hivesh.template.Snippet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jline.keymap.KeyMap;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;

/** A list of templates under the text, narrowed by typing. */
final class Picker {
    private static final int ROWS = 12;

    private enum Key {
        UP,
        DOWN,
        CHOOSE,
        CANCEL,
        ERASE,
        TYPE,
        OTHER
    }

    private Picker() {}

    static Optional<Snippet> pick(List<Snippet> all, Editor editor) {
        KeyMap<Key> keys = keys();
        String filter = "";
        int chosen = 0;
        while (true) {
            String wanted = filter.toLowerCase(Locale.ROOT);
            List<Snippet> shown = all.stream()
                    .filter(snippet -> (snippet.name() + " " + snippet.why())
                            .toLowerCase(Locale.ROOT)
                            .contains(wanted))
                    .sorted(Comparator.comparing(
                            snippet -> !snippet.name().toLowerCase(Locale.ROOT).contains(wanted)))
                    .toList();
            chosen = Math.floorMod(chosen, Math.max(1, shown.size()));
            editor.showBelow(lines(
                    shown,
                    chosen,
                    filter,
                    Math.max(1, Math.min(ROWS, editor.getTerminal().getHeight() - 3))));
            Key key = Objects.requireNonNullElse(editor.readKey(keys), Key.CANCEL);
            if (key == Key.CHOOSE || key == Key.CANCEL) {
                return shown.stream().skip(chosen).findFirst().filter(snippet -> key == Key.CHOOSE);
            } else if (key == Key.TYPE || key == Key.ERASE) {
                filter = key == Key.TYPE ? filter + editor.getLastBinding() : filter.replaceFirst(".$", "");
                chosen = 0;
            } else if (key != Key.OTHER) {
                chosen += key == Key.UP ? -1 : 1;
            }
        }
    }

    private static List<AttributedString> lines(List<Snippet> shown, int chosen, String filter, int rows) {
        List<AttributedString> lines = new ArrayList<>();
        lines.add(new AttributedString("Pick a template (type to narrow, Up, Down, Enter, Esc): " + filter));
        int first = Math.max(0, chosen - rows + 1);
        for (int i = first; i < Math.min(shown.size(), first + rows); i++) {
            String line = "%s %-21s %s"
                    .formatted(
                            i == chosen ? ">" : " ",
                            shown.get(i).name(),
                            shown.get(i).why());
            lines.add(new AttributedString(
                    TerminalText.printable(line), i == chosen ? AttributedStyle.INVERSE : AttributedStyle.DEFAULT));
        }
        return lines;
    }

    private static KeyMap<Key> keys() {
        KeyMap<Key> keys = new KeyMap<>();
        keys.setAmbiguousTimeout(100);
        keys.setNomatch(Key.OTHER);
        keys.setUnicode(Key.TYPE);
        keys.bind(Key.TYPE, KeyMap.range(" -~"));
        keys.bind(Key.UP, "\033[A", "\033OA", KeyMap.ctrl('P'));
        keys.bind(Key.DOWN, "\033[B", "\033OB", KeyMap.ctrl('N'), "\t");
        keys.bind(Key.OTHER, "\033[C", "\033OC", "\033[D", "\033OD");
        keys.bind(Key.CHOOSE, "\r", "\n");
        keys.bind(Key.CANCEL, KeyMap.esc(), KeyMap.ctrl('G'), KeyMap.ctrl('D'));
        keys.bind(Key.ERASE, KeyMap.del(), "\b");
        return keys;
    }
}
