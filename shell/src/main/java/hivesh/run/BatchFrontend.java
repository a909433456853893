package hivesh.run;

import hivesh.config.Settings;
import hivesh.connect.ConnectFailure;
import hivesh.result.Screen;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Optional;

/** A run with nobody to ask. It touches the terminal only for a password that the user asked to type. */
public record BatchFrontend(StandardStreams streams) implements Frontend {
    private static final File TERMINAL = new File("/dev/tty");

    @Override
    public boolean isInteractive() {
        return false;
    }

    @Override
    public OutputStream out() {
        return streams.out();
    }

    @Override
    public Screen screen(Settings settings) {
        return streams.outScreen(settings, streams.columns());
    }

    @Override
    public Screen messageScreen(Settings settings) {
        return streams.errScreen(settings, streams.columns());
    }

    @Override
    public void say(String text) {
        streams.err().print(text);
    }

    @Override
    public boolean confirm(String question) {
        return false;
    }

    /** Asks on the controlling terminal, since both standard streams may be redirected. */
    @Override
    public String askPassword(String question) throws ConnectFailure {
        Thread restoreEcho = new Thread(() -> stty("echo"));
        Runtime.getRuntime().addShutdownHook(restoreEcho);
        try (BufferedReader keyboard = Files.newBufferedReader(TERMINAL.toPath());
                Writer display = new FileWriter(TERMINAL, StandardCharsets.UTF_8)) {
            stty("-echo");
            display.append(question).flush();
            String password = keyboard.readLine();
            display.append('\n');
            return Optional.ofNullable(password).orElseThrow(() -> new ConnectFailure("no password was given"));
        } catch (IOException _) {
            throw new ConnectFailure("there is no terminal to ask for the password on; give it with -w FILE");
        } finally {
            stty("echo");
            Runtime.getRuntime().removeShutdownHook(restoreEcho);
        }
    }

    @Override
    public int runProgram(ProcessBuilder program) throws IOException {
        // Standard input may be the rest of the script.
        Process process =
                program.inheritIO().redirectInput(new File("/dev/null")).start();
        return process.onExit().join().exitValue();
    }

    private static void stty(String mode) {
        try {
            new ProcessBuilder("stty", mode)
                    .redirectInput(TERMINAL)
                    .start()
                    .onExit()
                    .join();
        } catch (IOException _) {
            // Without a terminal there is no echo to switch.
        }
    }
}
