package hivesh.connect.sandbox;

import hivesh.config.Installation;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** One run of {@code sandbox/serve}, whose messages for the user are passed on from its log. */
final class ServerLaunch {
    private static final String MESSAGE = "hivesh: ";
    private static final String ERROR = MESSAGE + "error: ";

    private final Process process;
    private final Path log;
    private final Consumer<String> progress;
    private int linesRead;
    private String failure = "it ended without saying why";

    ServerLaunch(SandboxFolder folder, Consumer<String> progress) throws IOException {
        this.log = folder.log();
        this.progress = progress;
        ProcessBuilder builder = new ProcessBuilder(
                        Installation.root().resolve("sandbox/serve").toString())
                .directory(folder.path().toFile())
                .redirectInput(new File("/dev/null"))
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()));
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        process = builder.start();
    }

    /** Passes on the messages that are new, and tells whether the process still runs. */
    boolean follow() throws IOException {
        boolean alive = process.isAlive();
        String text = new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
        List<String> lines =
                text.substring(0, text.lastIndexOf('\n') + 1).lines().toList();
        for (; linesRead < lines.size(); linesRead++) {
            String line = lines.get(linesRead);
            if (line.startsWith(ERROR)) {
                failure = line.substring(ERROR.length());
            } else if (line.startsWith(MESSAGE)) {
                progress.accept(line.substring(MESSAGE.length()));
            }
        }
        return alive;
    }

    String failure() {
        return failure;
    }
}
