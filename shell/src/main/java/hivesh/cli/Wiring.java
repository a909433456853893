package hivesh.cli;

import hivesh.repl.ExternalEditor;
import hivesh.run.Command;
import hivesh.run.Guard;
import hivesh.run.LastResult;
import hivesh.run.SecretsHook;
import hivesh.run.Shell;
import hivesh.run.StatementHook;
import hivesh.run.VariableCheck;
import hivesh.run.advice.AdviceCommands;
import hivesh.run.advice.AdviceHook;
import hivesh.run.command.BasicCommands;
import hivesh.run.command.BeelineCommands;
import hivesh.run.command.ConnectionCommands;
import hivesh.run.command.FileCommands;
import hivesh.run.command.MetadataCommands;
import hivesh.run.command.ResultCommands;
import hivesh.run.load.Doctor;
import hivesh.run.load.ImportCommand;
import hivesh.run.load.LoadHook;
import hivesh.run.load.MissingDirectoryHook;
import java.util.ArrayList;
import java.util.List;

/** Plugs hooks and commands into a shell. */
final class Wiring {
    private Wiring() {}

    static Shell.Features features() {
        List<StatementHook> hooks = new ArrayList<>();
        hooks.add(new LastResult());
        hooks.add(new VariableCheck());
        hooks.add(new SecretsHook());
        hooks.add(new Guard());
        hooks.add(new AdviceHook());
        hooks.add(new LoadHook());
        hooks.add(new MissingDirectoryHook());
        return new Shell.Features(hooks, () -> {
            List<Command> commands = new ArrayList<>(BasicCommands.all());
            commands.addAll(ConnectionCommands.all());
            commands.add(ImportCommand.command());
            commands.add(Doctor.command());
            commands.addAll(ResultCommands.all());
            commands.add(ExternalEditor.command());
            commands.addAll(AdviceCommands.all());
            commands.addAll(MetadataCommands.all());
            commands.addAll(FileCommands.all());
            commands.addAll(BeelineCommands.all());
            return commands;
        });
    }
}
