package hivesh.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.run.Command;
import hivesh.run.Commands;
import hivesh.run.Failure;
import hivesh.sql.ScriptException;
import hivesh.sql.Source;
import hivesh.sql.Splitter;
import org.junit.jupiter.api.Test;

/** The splitter and the registry must agree on what a shortened name means, or half a statement would run. */
class CommandEndsTest {
    private final Commands commands = new Commands(Wiring.features().commands());

    @Test
    void everySpellingOfACommandEndsWhereItsHelpSays() throws ScriptException {
        for (Command command : commands.all()) {
            for (int length = 1; length <= command.name().length(); length++) {
                String typed = command.name().substring(0, length);
                if (means(typed, command)) {
                    Source script = new Source("test", "!" + typed + " f.csv select a from t\nwhere b;");
                    assertThat(Splitter.split(script))
                            .as("!%s", typed)
                            .hasSize(command.arguments().contains("STATEMENT") ? 1 : 2);
                }
            }
        }
    }

    private boolean means(String typed, Command command) {
        try {
            return commands.find(typed).equals(command);
        } catch (Failure _) {
            return false;
        }
    }
}
