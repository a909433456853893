package hivesh.cli;

import hivesh.advice.Rule;
import hivesh.advice.Rules;
import hivesh.run.ExitCode;
import hivesh.run.Failure;
import hivesh.run.advice.RulePages;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "rules", description = "List the adviser's rules, or explain one.")
final class RulesCommand implements Subcommand {
    @Parameters(arity = "0..1", paramLabel = "ID", description = "A rule, such as no-partition-filter")
    private @Nullable String id;

    /** For --lang; no connection is opened. */
    @Override
    public boolean connects() {
        return true;
    }

    @Override
    public ExitCode run(Invocation invocation) throws Failure {
        RulePages.show(Optional.ofNullable(id), invocation.batchShell());
        return ExitCode.OK;
    }

    @Override
    public List<String> choices(Invocation invocation) {
        return Rules.ALL.stream().map(Rule::id).toList();
    }
}
