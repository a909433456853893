package hivesh.cli;

import hivesh.connect.sandbox.Sandbox;
import hivesh.connect.sandbox.SandboxAddress;
import hivesh.connect.sandbox.SandboxException;
import hivesh.run.ExitCode;
import hivesh.run.Failure;
import hivesh.run.Shell;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "sandbox", description = "Control the private Hive on this machine.")
final class SandboxCommand implements Subcommand {
    private static final String ACTIONS = "start|stop|status|url|reset";

    @Parameters(paramLabel = ACTIONS, description = "What to do; reset deletes its tables")
    private String action = "";

    @Override
    public ExitCode run(Invocation invocation) throws Failure {
        Shell shell = invocation.batchShell();
        Sandbox sandbox = new Sandbox(invocation.workspace().directories(), shell.messages()::info);
        try {
            switch (action) {
                case "start" ->
                    shell.messages()
                            .info("The sandbox runs at " + sandbox.start().url());
                case "stop" ->
                    shell.messages().info(sandbox.stop() ? "The sandbox has stopped." : "The sandbox was not running.");
                case "url" -> shell.print(sandbox.start().url() + "\n");
                case "reset" -> {
                    sandbox.reset();
                    shell.messages().info("The sandbox's tables are deleted. Its next start makes fresh sample data.");
                }
                case "status" -> {
                    return status(sandbox, shell);
                }
                default -> throw new Failure(ExitCode.USAGE, "unknown action " + action + "; give one of " + ACTIONS);
            }
            return ExitCode.OK;
        } catch (SandboxException e) {
            throw new Failure(ExitCode.USAGE, String.valueOf(e.getMessage()), null, e);
        }
    }

    private static ExitCode status(Sandbox sandbox, Shell shell) throws SandboxException, Failure {
        Optional<SandboxAddress> address = sandbox.address();
        Optional<String> process = sandbox.process().map(server -> "process:  " + server.pid() + "\n");
        if (address.isEmpty()) {
            shell.print(process.map(line -> "starting or stopping\n" + line).orElse("stopped\n"));
            return ExitCode.USAGE;
        }
        shell.print("running\nurl:      " + address.get().url() + "\nuser:     "
                + address.get().user() + "\npassword: in " + sandbox.passwordFile() + "\n" + process.orElse(""));
        return ExitCode.OK;
    }
}
