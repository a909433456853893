package hivesh.cli;

import hivesh.run.Command;
import hivesh.run.Shell;
import hivesh.run.StatementHook;
import hivesh.run.command.BasicCommands;
import hivesh.run.command.ConnectionCommands;
import java.util.ArrayList;
import java.util.List;

/** Plugs hooks and commands into a shell. */
final class Wiring {
    private Wiring() {}

    static Shell.Features features() {
        List<StatementHook> hooks = new ArrayList<>();
        return new Shell.Features(hooks, () -> {
            List<Command> commands = new ArrayList<>(BasicCommands.all());
            commands.addAll(ConnectionCommands.all());
            return commands;
        });
    }
}
