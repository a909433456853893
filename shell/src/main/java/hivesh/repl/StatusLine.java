package hivesh.repl;

import hivesh.result.Screen;
import hivesh.result.TerminalText;
import hivesh.session.Session;
import java.util.List;
import java.util.Optional;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;

/** The line under the text: the state of the connection, the database, the engine and the keys. */
final class StatusLine {
    private static final List<String> KEYS = List.of(
            "F1 help  F2 multi-insert  F3 distribute  F4 checkNull  F5 plan  F6 fix",
            "F1 help F2 merge F3 rand F4 null F5 plan F6 fix",
            "F1 help");

    private StatusLine() {}

    static AttributedString of(Optional<Session> session, String engine, Screen screen) {
        String state = session.map(open -> (open.isLinked() ? "online" : "reconnecting") + " | "
                        + TerminalText.printable(open.database()) + (engine.isEmpty() ? "" : " | " + engine))
                .orElse("offline");
        int room = screen.width() - 2 - TerminalText.width(state);
        String keys = KEYS.stream()
                .filter(text -> text.length() + 2 <= room)
                .findFirst()
                .orElse("");
        String line = " " + state + " ".repeat(Math.max(0, room - keys.length())) + keys;
        return new AttributedString(
                line, screen.color() ? AttributedStyle.DEFAULT.faint().inverse() : AttributedStyle.DEFAULT);
    }
}
