package hivesh.cli;

import hivesh.testing.Hivesh;
import hivesh.testing.Project;
import hivesh.testing.Pty;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Presses Tab in each real shell. */
class TabCompletionIT {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bash | --norc      | source %s/hivesh.bash
            zsh  | -f          | fpath=(%s $fpath); autoload -U compinit; compinit -u -D
            fish | --no-config | source %s/hivesh.fish
            """)
    void theShellCompletesWhatTheProgramKnows(String shell, String bare, String load) throws IOException {
        Assumptions.assumeTrue(Files.exists(Path.of("/usr/bin", shell)), "needs " + shell);
        Hivesh hivesh = Hivesh.create();
        hivesh.write(".config/hivesh/config.toml", "[profiles.production]\nurl = 'jdbc:hive2://hive.invalid'");
        hivesh.write("nightly.sql", "");
        Map<String, String> completed = Map.of(
                "linea", "lineage",
                "-c prod", "-c production",
                "--outputformat=vert", "--outputformat=vertical",
                "lint --unsa", "lint --unsafe-fixes",
                "-f nigh", "-f nightly.sql",
                "rules cross", "rules cross-join",
                "template multi", "template multi-insert");
        try (Pty terminal = hivesh.withEnv("PATH", Project.ROOT + ":" + System.getenv("PATH"))
                .withCommand(List.of(shell, bare))
                .terminal()) {
            terminal.enter(load.formatted(Project.ROOT.resolve("completions")) + "; echo re''ady")
                    .await("ready");
            // Ctrl-A then makes the completed line the argument of echo.
            completed.forEach((typed, whole) -> terminal.enter("hivesh " + typed + Pty.TAB + "\u0001echo go''t ")
                    .await("got hivesh " + whole + "\n"));
        }
    }
}
