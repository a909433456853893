package hivesh.cli;

import hivesh.run.ExitCode;
import hivesh.run.Failure;
import hivesh.run.Shell;
import hivesh.run.load.Doctor;
import hivesh.session.SessionException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "doctor",
        description = "Check tables' files, partitions and statistics, and print the SQL that repairs them.")
final class DoctorCommand implements Subcommand {
    @Parameters(arity = "1..*", paramLabel = "TABLE", description = "The tables to check")
    private List<String> tables = new ArrayList<>();

    @Option(
            names = "--nulls",
            arity = "1..*",
            split = ",",
            paramLabel = "COLUMN",
            description = "Count NULL, '', 'null' and 'NULL' and list the commonest values; this scans the table")
    private List<String> nulls = new ArrayList<>();

    @Option(names = "--apply", description = "Run the repair, after a question")
    private boolean apply;

    @Option(names = "--yes", description = "With --apply, ask no question")
    private boolean confirmed;

    @Override
    public boolean connects() {
        return true;
    }

    @Override
    public ExitCode run(Invocation invocation) throws Failure {
        if (apply && !confirmed && invocation.workspace().streams().inputIsTerminal()) {
            return Prompt.run(invocation, (shell, _) -> {
                examine(shell);
                shell.end();
            });
        }
        return Batch.run(invocation, this::examine);
    }

    private void examine(Shell shell) throws Failure {
        shell.connection().openIfConfigured();
        try {
            new Doctor(tables, nulls, apply, confirmed).run(shell);
        } catch (SessionException e) {
            throw Failure.of(e);
        }
    }
}
