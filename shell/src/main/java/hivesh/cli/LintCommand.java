package hivesh.cli;

import hivesh.advice.Adviser;
import hivesh.advice.Fixer;
import hivesh.advice.Linter;
import hivesh.connect.ConnectOptions;
import hivesh.run.ExitCode;
import hivesh.run.Failure;
import hivesh.run.Shell;
import hivesh.run.advice.ShellAdvice;
import hivesh.session.SessionException;
import hivesh.sql.ScriptFile;
import hivesh.sql.Variables;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "lint",
        description = "Check scripts without running them: offline, or with plans and sizes from a server.")
final class LintCommand implements Subcommand {
    enum Format {
        text,
        json
    }

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE|DIR",
            description = "Scripts, folders of them, or - for standard input")
    private List<Path> paths = List.of();

    @Option(names = "--format", paramLabel = "text|json", description = "How findings are printed")
    private Format format = Format.text;

    @Option(names = "--fix", description = "Apply the safe fixes")
    private boolean fix;

    @Option(names = "--diff", description = "Show the fixes as a patch, and change nothing")
    private boolean diff;

    @Option(names = "--unsafe-fixes", description = "With --fix or --diff, also those that can change a result")
    private boolean unsafe;

    @Option(names = "--offline", description = "Use no server, even if one is configured")
    private boolean offline;

    @Override
    public boolean connects() {
        return true;
    }

    @Override
    public ExitCode run(Invocation invocation) throws Failure {
        List<Path> files = ScriptFiles.find(paths);
        if (diff && format == Format.json) {
            throw new Failure(ExitCode.USAGE, "--diff prints a patch, so it cannot go with --format=json");
        } else if (unsafe && !fix && !diff) {
            throw new Failure(ExitCode.USAGE, "--unsafe-fixes needs --fix or --diff");
        } else if (fix && !diff && files.contains(ScriptFiles.STANDARD_INPUT)) {
            throw new Failure(ExitCode.USAGE, "--fix needs files; use --diff for standard input");
        }
        return Batch.run(invocation, shell -> {
            boolean connected = !offline && shell.connection().openIfConfigured();
            LintOutput output = new LintOutput(shell, format == Format.json, diff);
            Linter linter = linter(shell, invocation.connection(), connected);
            for (Path file : files) {
                try {
                    lint(file, ScriptFiles.read(file, invocation), linter, output);
                } catch (SessionException e) {
                    throw Failure.of(e);
                } catch (Failure failure) {
                    output.failed(failure);
                }
            }
            output.finish(files.size(), connected);
        });
    }

    private void lint(Path file, ScriptFile script, Linter linter, LintOutput output) throws Failure, SessionException {
        Linter.Report report = linter.lint(script.source());
        Fixer.Result fixed = fix || diff ? new Fixer(linter, unsafe).fix(report) : Fixer.Result.unchanged(report);
        if (diff) {
            output.patch(script, fixed);
            output.add(report, 0);
            return;
        }
        if (fixed.applied() > 0) {
            ScriptFiles.replace(file, script, fixed.report().source().text());
        }
        output.add(fixed.report(), fixed.applied());
    }

    private static Linter linter(Shell shell, ConnectOptions options, boolean connected) throws Failure {
        ShellAdvice advice = ShellAdvice.of(shell);
        Adviser adviser = advice.adviser(rule -> true);
        return connected
                ? new Linter(
                        adviser,
                        Optional.of(advice.server(shell.cancellation())),
                        shell.session().database(),
                        shell.session().variables())
                : new Linter(
                        adviser, Optional.empty(), "default", new Variables(options.hivevar(), options.hiveconf()));
    }
}
