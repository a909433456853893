package hivesh.cli;

import hivesh.config.Setting;
import hivesh.connect.ConnectFailure;
import hivesh.connect.SiteDiscovery;
import hivesh.result.TerminalText;
import hivesh.run.Connection;
import hivesh.run.ExitCode;
import hivesh.run.Failure;
import hivesh.run.PipedScript;
import hivesh.run.Workspace;
import hivesh.sql.ScriptException;
import hivesh.sql.ScriptFile;
import hivesh.sql.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** {@code hivesh} itself: a batch run if it is given statements, and otherwise the prompt. */
final class ShellCommand implements Subcommand {
    private static final String LIST_URLS = "--getUrlsFromBeelineSite";

    // Built by hand: reading annotations would slow every start.
    private final CommandSpec spec = CommandSpec.create()
            .name("hivesh")
            .addOption(CommonOptions.repeated("SQL", "Run these statements; may be repeated", "-e"))
            .addOption(CommonOptions.repeated("FILE", "Run this script; may be repeated", "-f"))
            .addOption(CommonOptions.repeated("FILE", "Run this script first, also before the prompt", "-i"))
            .addOption(OptionSpec.builder(LIST_URLS)
                    .description("List the servers that beeline-site.xml names")
                    .build())
            .addOption(OptionSpec.builder("--version")
                    .versionHelp(true)
                    .description("Show the version")
                    .build());

    @Override
    public boolean connects() {
        return true;
    }

    @Override
    public CommandSpec spec() {
        spec.usageMessage()
                .description("A shell for Apache Hive: a prompt, or a batch run with -e, -f or piped input.");
        return spec;
    }

    @Override
    public ExitCode run(Invocation invocation) throws Failure {
        if (spec.commandLine().getParseResult().hasMatchedOption(LIST_URLS)) {
            return listUrls(invocation);
        }
        List<Source> first = scripts(Set.of("-i"), invocation);
        List<Source> batch = scripts(Set.of("-e", "-f"), invocation);
        if (batch.isEmpty() && invocation.workspace().streams().inputIsTerminal()) {
            return Prompt.run(invocation, (shell, repl) -> {
                boolean connected = shell.connection().openIfConfigured();
                for (Source source : first) {
                    shell.scripts().run(source);
                }
                if (!connected && shell.connection().current().isEmpty()) {
                    throw Connection.noneGiven();
                }
                repl.greet();
            });
        }
        first.addAll(batch);
        return Batch.run(invocation, shell -> {
            // A script may bring its own !connect.
            shell.connection().openIfConfigured();
            for (Source source : first) {
                shell.scripts().run(source);
            }
            if (batch.isEmpty() && !shell.isEnding()) {
                new PipedScript(invocation.workspace().streams().in(), shell).run();
            }
        });
    }

    /** Reads the scripts in the order given, so that a missing or undecodable one stops the run before it connects. */
    private List<Source> scripts(Set<String> flags, Invocation invocation) throws Failure {
        List<Source> sources = new ArrayList<>();
        Map<String, Iterator<String>> values = new HashMap<>();
        for (OptionSpec option : spec.commandLine().getParseResult().matchedOptions()) {
            String flag = option.shortestName();
            if (flags.contains(flag)) {
                String value = values.computeIfAbsent(
                                flag, key -> option.stringValues().iterator())
                        .next();
                sources.add(flag.equals("-e") ? new Source("-e", value) : read(value, invocation));
            }
        }
        return sources;
    }

    private static Source read(String name, Invocation invocation) throws Failure {
        Path file = invocation.workspace().directories().expand(name);
        try {
            return ScriptFile.read(file, invocation.settings().get(Setting.ENCODING))
                    .source();
        } catch (ScriptException e) {
            throw new Failure(
                    Files.isReadable(file) ? ExitCode.FAILED : ExitCode.USAGE, String.valueOf(e.getMessage()));
        }
    }

    private static ExitCode listUrls(Invocation invocation) throws Failure {
        try {
            Workspace workspace = invocation.workspace();
            List<String> urls = new SiteDiscovery(workspace.environment(), workspace.directories()).serverUrls();
            if (urls.isEmpty()) {
                throw new Failure(
                        ExitCode.USAGE,
                        "found no URLs in a beeline-site.xml in ~/.beeline, $HIVE_CONF_DIR or /etc/hive/conf");
            }
            invocation.batchShell().print(TerminalText.printable("urls: " + String.join(", ", urls)) + "\n");
            return ExitCode.OK;
        } catch (ConnectFailure e) {
            throw Failure.of(e);
        }
    }
}
