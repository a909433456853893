package hivesh.cli;

import hivesh.run.ExitCode;
import hivesh.run.advice.OwnTemplates;
import hivesh.run.advice.Templates;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "template", description = "Print a rewrite of the SQL on standard input, or list the templates.")
final class TemplateCommand implements Subcommand {
    @Parameters(paramLabel = "NAME [ARG]", description = "The template, then its arguments")
    private List<String> words = List.of();

    @Override
    public boolean connects() {
        return true;
    }

    @Override
    public ExitCode run(Invocation invocation) {
        return Batch.run(invocation, shell -> {
            if (!words.isEmpty()) {
                shell.connection().openIfConfigured();
            }
            Templates.print(words, shell, () -> {
                if (invocation.workspace().streams().inputIsTerminal()) {
                    shell.messages().notice("Type or paste the SQL, then press Ctrl-D.");
                }
                return ScriptFiles.read(ScriptFiles.STANDARD_INPUT, invocation)
                        .source()
                        .text();
            });
        });
    }

    @Override
    public List<String> choices(Invocation invocation) {
        return OwnTemplates.allNames(
                OwnTemplates.load(invocation.settings(), invocation.workspace().directories(), problem -> {}));
    }
}
