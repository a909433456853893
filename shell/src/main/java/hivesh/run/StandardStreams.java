package hivesh.run;

import hivesh.config.Choices.Toggle;
import hivesh.config.Setting;
import hivesh.config.Settings;
import hivesh.result.Screen;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** The process's own streams, and which of them are terminals, found without opening one. */
public final class StandardStreams {
    private static final int FILE_TYPE = 0xF000;
    private static final int CHARACTER_DEVICE = 0x2000;

    private final Map<String, String> environment;
    private final OutputStream out = new FileOutputStream(FileDescriptor.out);
    private final PrintStream err =
            new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8);
    private final boolean[] terminals = {isTerminal(0), isTerminal(1), isTerminal(2)};

    public StandardStreams(Map<String, String> environment) {
        this.environment = environment;
    }

    public InputStream in() {
        return System.in;
    }

    /** Unlike System.out, this one reports a failed write. */
    public OutputStream out() {
        return out;
    }

    public PrintStream err() {
        return err;
    }

    public boolean inputIsTerminal() {
        return terminals[0];
    }

    public Screen outScreen(Settings settings, int width) {
        return screen(terminals[1], settings, width);
    }

    public Screen errScreen(Settings settings, int width) {
        return screen(terminals[2], settings, width);
    }

    /** The width that the environment gives, or 0. */
    public int columns() {
        String columns = environment.getOrDefault("COLUMNS", "");
        return columns.matches("\\d{1,4}") ? Integer.parseInt(columns) : 0;
    }

    /** Whether the terminal can move its cursor and show colour. */
    public boolean isCapable() {
        return !environment.getOrDefault("TERM", "dumb").startsWith("dumb");
    }

    private Screen screen(boolean terminal, Settings settings, int width) {
        Toggle color = settings.get(Setting.COLOR);
        boolean automatic = terminal
                && isCapable()
                && environment.getOrDefault("NO_COLOR", "").isEmpty();
        return new Screen(terminal, terminal ? width : 0, color == Toggle.TRUE || (color == Toggle.AUTO && automatic));
    }

    /** Calling isatty would cost a start its native linker. A terminal is a character device from another driver than that of /dev/null. */
    private static boolean isTerminal(int descriptor) {
        try {
            Map<String, Object> stream = Files.readAttributes(Path.of("/dev/fd/" + descriptor), "unix:mode,rdev");
            return ((int) stream.getOrDefault("mode", 0) & FILE_TYPE) == CHARACTER_DEVICE
                    && (long) stream.getOrDefault("rdev", 0L) >> 8
                            != (long) Files.getAttribute(Path.of("/dev/null"), "unix:rdev") >> 8;
        } catch (IOException _) {
            return false;
        }
    }
}
