package hivesh.run;

import hivesh.config.KnownSecrets;
import hivesh.config.Secrets;
import hivesh.config.Setting;
import hivesh.config.Settings;
import hivesh.result.Screen;
import hivesh.result.TerminalText;
import hivesh.session.SessionException;
import hivesh.sql.Excerpt;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jline.jansi.Ansi;

/** Everything that hivesh says beside results. Secrets are masked and control characters defused on the way out. */
public final class Messages {
    /** Ends a {@link #hush}. */
    public interface Hush extends AutoCloseable {
        @Override
        void close();
    }

    private final Frontend frontend;
    private final Supplier<Settings> settings;
    private final boolean canRedraw;
    private List<String> live = List.of();
    private volatile boolean asking;
    private volatile boolean hushed;
    private volatile KnownSecrets secrets = KnownSecrets.NONE;

    public Messages(Frontend frontend, Supplier<Settings> settings, boolean canRedraw) {
        this.frontend = frontend;
        this.settings = settings;
        this.canRedraw = canRedraw;
    }

    /** Routine news, which {@code --silent} drops. */
    public void info(String message) {
        if (!hushed && !settings.get().get(Setting.SILENT)) {
            styled(clean(message) + "\n");
        }
    }

    /** Drops routine news until it is closed, for a step whose own report would mislead. */
    public Hush hush() {
        hushed = true;
        return () -> hushed = false;
    }

    /** Masks these values from now on wherever they stand, in place of those given before. */
    void conceal(Collection<String> values) {
        secrets = KnownSecrets.of(values);
    }

    /** Something that the user must know even under {@code --silent}. */
    public void notice(String message) {
        styled(clean(message) + "\n");
    }

    public void warning(String message) {
        styled(label("warning", Ansi.Color.YELLOW) + clean(message) + "\n");
    }

    public void error(Failure failure) {
        if (failure.getMessage().isEmpty()) {
            return;
        }
        if (failure.exitCode() == ExitCode.INTERRUPTED) {
            notice("Cancelled.");
            return;
        }
        String excerpt = failure.span()
                .map(span -> Excerpt.of(span, TerminalText::width, TerminalText::printable))
                .orElse("");
        styled(label("error", Ansi.Color.RED) + clean(failure.getMessage()) + "\n" + excerpt);
        if ((settings.get().get(Setting.VERBOSE) || settings.get().get(Setting.SHOW_NESTED_ERRORS))
                && failure.getCause() != null) {
            notice(trace(failure.getCause()));
        }
    }

    /** Writes whole lines that the caller has already made safe and coloured. */
    public synchronized void styled(String lines) {
        frontend.say(erase() + lines + draw());
    }

    public Screen screen() {
        return frontend.messageScreen(settings.get());
    }

    /** Shows elapsed time and progress under the last message until it is closed; nothing where that cannot be redrawn. */
    public ProgressDisplay progress(String activity) {
        boolean visible = canRedraw && screen().terminal() && !settings.get().get(Setting.SILENT);
        return new ProgressDisplay(activity, visible ? this::showLive : null);
    }

    /** Asks the user something while a progress display is open, which holds still meanwhile. */
    public boolean withoutProgress(BooleanSupplier question) {
        synchronized (this) {
            showLive(List.of());
            asking = true;
        }
        try {
            return question.getAsBoolean();
        } finally {
            asking = false;
        }
    }

    private synchronized void showLive(List<String> lines) {
        if (!asking && !lines.equals(live)) {
            String erase = erase();
            int width = screen().width() > 0 ? screen().width() : 80;
            live = lines.stream()
                    .map(line -> TerminalText.cut(TerminalText.printable(line), width - 1))
                    .toList();
            frontend.say(erase + draw());
        }
    }

    private String erase() {
        return live.isEmpty() ? "" : "\r" + Ansi.ansi().cursorUp(live.size()).eraseScreen(Ansi.Erase.FORWARD);
    }

    private String draw() {
        return live.isEmpty() ? "" : String.join("\n", live) + "\n";
    }

    private String label(String word, Ansi.Color color) {
        return (screen().color() ? Ansi.ansi().bold().fg(color).a(word).reset().toString() : word) + ": ";
    }

    private String clean(String message) {
        List<String> lines = new ArrayList<>();
        for (String line : Secrets.mask(secrets.mask(message)).split("\n", -1)) {
            lines.add(TerminalText.printable(line.stripTrailing().replace("\t", "    ")));
        }
        return String.join("\n", lines);
    }

    private static String trace(Throwable cause) {
        if (cause instanceof SessionException server && !server.serverTrace().isEmpty()) {
            return server.serverTrace();
        }
        StringWriter trace = new StringWriter();
        cause.printStackTrace(new PrintWriter(trace));
        return trace.toString().stripTrailing();
    }
}
