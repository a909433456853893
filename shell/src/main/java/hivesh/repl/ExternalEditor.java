package hivesh.repl;

import hivesh.config.FileErrors;
import hivesh.run.Arguments;
import hivesh.run.Command;
import hivesh.run.Failure;
import hivesh.run.Shell;
import hivesh.sql.ScriptException;
import hivesh.sql.ScriptFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** Edits text in the user's own editor. What comes back is offered at the prompt, never run. */
public final class ExternalEditor {
    private ExternalEditor() {}

    public static Command command() {
        return new Command("edit", "", "Edit the last statement in $EDITOR", (line, shell) -> {
            Arguments.words(line, 0, 0, shell);
            if (!(shell.frontend() instanceof TerminalFrontend frontend)) {
                throw new Failure("!edit works only at the prompt");
            }
            frontend.offer(edit(frontend.lastStatement(), shell));
        });
    }

    static String edit(String text, Shell shell) throws Failure {
        Map<String, String> environment = shell.workspace().environment();
        String editor = Stream.of("VISUAL", "EDITOR")
                .map(name -> environment.getOrDefault(name, ""))
                .filter(value -> !value.isBlank())
                .findFirst()
                .orElse("vi");
        try {
            Path file = Files.createTempFile("hivesh-", ".sql");
            try {
                Files.writeString(file, text + "\n");
                int status = shell.frontend()
                        .runProgram(new ProcessBuilder("sh", "-c", editor + " \"$1\"", "sh", file.toString()));
                if (status != 0) {
                    throw new Failure(editor + " ended with status " + status + ", so the text is as it was");
                }
                return ScriptFile.read(file, StandardCharsets.UTF_8)
                        .source()
                        .text()
                        .replace("\r\n", "\n")
                        .stripTrailing();
            } finally {
                Files.deleteIfExists(file);
            }
        } catch (ScriptException e) {
            throw Failure.of(e);
        } catch (IOException e) {
            throw new Failure("cannot run " + editor + ": " + FileErrors.reason(e));
        }
    }
}
