package hivesh.connect;

import hivesh.config.Directories;
import hivesh.config.FileErrors;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Gets a password from wherever the user keeps it. None ever passes through a process's arguments. */
final class Passwords {
    private final Map<String, String> environment;
    private final Directories directories;
    private final Destinations.PasswordPrompt prompt;

    Passwords(Map<String, String> environment, Directories directories, Destinations.PasswordPrompt prompt) {
        this.environment = environment;
        this.directories = directories;
        this.prompt = prompt;
    }

    /** Flags come before the profile. */
    Optional<String> find(ConnectOptions options, Map<String, String> profile, String user) throws ConnectFailure {
        if (options.has(ConnectOptions.Key.PASSWORD)) {
            return options.get(ConnectOptions.Key.PASSWORD);
        }
        String file = options.get(ConnectOptions.Key.PASSWORD_FILE)
                .orElse(options.has(ConnectOptions.Key.ASK_PASSWORD) ? null : profile.get("password-file"));
        if (file != null) {
            return Optional.of(fromFile(directories.expand(file)));
        }
        if (options.has(ConnectOptions.Key.ASK_PASSWORD) || Boolean.parseBoolean(profile.get("password-prompt"))) {
            return Optional.of(prompt.ask(user.isEmpty() ? "Password: " : "Password for " + user + ": "));
        }
        String variable = profile.get("password-env");
        if (variable != null) {
            return Optional.of(Optional.ofNullable(environment.get(variable))
                    .orElseThrow(() -> new ConnectFailure("the password's variable " + variable + " is not set")));
        }
        String command = profile.get("password-command");
        return command == null ? Optional.empty() : Optional.of(fromCommand(command));
    }

    private static String fromFile(Path file) throws ConnectFailure {
        try {
            return firstLine(Files.readString(file), "the password file " + file);
        } catch (IOException e) {
            throw new ConnectFailure("cannot read the password file " + file + ": " + FileErrors.reason(e));
        }
    }

    private static String fromCommand(String command) throws ConnectFailure {
        try {
            Process process = new ProcessBuilder("/bin/sh", "-c", command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            // Standard input may be the script.
            process.getOutputStream().close();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            int status = process.onExit().join().exitValue();
            if (status != 0) {
                throw new ConnectFailure("the password command ended with status " + status);
            }
            return firstLine(output, "the password command's output");
        } catch (IOException e) {
            throw new ConnectFailure("cannot run the password command: " + FileErrors.reason(e));
        }
    }

    /** Trimmed, as Beeline trims it. An empty one is refused, since it would count as a wrong password. */
    private static String firstLine(String text, String what) throws ConnectFailure {
        return text.replace("\uFEFF", "")
                .strip()
                .lines()
                .findFirst()
                .map(String::strip)
                .orElseThrow(() -> new ConnectFailure(what + " is empty"));
    }
}
