package hivesh.run.advice;

import hivesh.advice.Preset;
import hivesh.advice.Review;
import hivesh.advice.RunProfile;
import hivesh.config.Secrets;
import hivesh.config.Setting;
import hivesh.connect.ConnectFailure;
import hivesh.run.Arguments;
import hivesh.run.Command;
import hivesh.run.Failure;
import hivesh.run.Job;
import hivesh.run.Shell;
import hivesh.run.VariableCheck;
import hivesh.session.Session;
import hivesh.session.SessionException;
import hivesh.sql.CommandLine;
import hivesh.sql.ScriptException;
import hivesh.sql.ScriptFile;
import hivesh.sql.Span;
import hivesh.sql.syntax.Scoped;
import hivesh.sql.syntax.Tree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The commands for plans, settings, templates and rules. */
public final class AdviceCommands {
    private AdviceCommands() {}

    public static List<Command> all() {
        return List.of(
                new Command(
                        "plan",
                        "STATEMENT;",
                        "Draw the plan with live sizes and findings, without running it",
                        (line, shell) -> ShellAdvice.of(shell).showPlan(job(line, shell))),
                new Command(
                        "profile",
                        "STATEMENT;",
                        "Run it, and chart time, CPU, rows and files",
                        AdviceCommands::profile),
                new Command(
                        "with",
                        "KEY=VALUE... STATEMENT;",
                        "Run a statement with Hive settings that hold for it alone",
                        AdviceCommands::with),
                new Command(
                        "preset",
                        "[NAME|off]",
                        "List the groups of Hive settings, apply one, or take them back",
                        AdviceCommands::preset),
                new Command(
                        "settings",
                        "",
                        "List the Hive settings that differ from the session's start",
                        AdviceCommands::settings),
                new Command(
                        "template",
                        "[NAME [ARG]... [SQL]]",
                        "List the rewrites, or print one of SQL or of a @FILE",
                        AdviceCommands::template),
                new Command(
                        "why",
                        "[RULE]",
                        "List the rules, or explain one",
                        (line, shell) -> RulePages.show(
                                Arguments.words(line, 0, 1, shell).stream().findFirst(), shell)));
    }

    private static Job job(CommandLine line, Shell shell) throws Failure {
        Optional<Scoped> scoped = Scoped.parse(line.arguments());
        if (scoped.isEmpty()) {
            throw Arguments.usage(line, shell);
        }
        Map<String, String> settings = new LinkedHashMap<>(scoped.get().settings());
        for (Map.Entry<String, String> setting : settings.entrySet()) {
            setting.setValue(VariableCheck.expand(setting.getValue(), shell));
        }
        return Job.of(scoped.get().statement()).withSettings(settings);
    }

    private static void with(CommandLine line, Shell shell) throws Failure {
        Job job = job(line, shell);
        if (job.overlay().isEmpty()) {
            throw Arguments.usage(line, shell);
        }
        if (!Tree.isSql(job.statement())) {
            throw new Failure("!with is for SQL statements, not for SET, ADD, dfs and the like");
        }
        shell.run(job);
    }

    private static void profile(CommandLine line, Shell shell) throws Failure {
        ShellAdvice advice = ShellAdvice.of(shell);
        RunProfile profile = advice.profile(job(line, shell));
        Review review = advice.adviser(_ -> true).review(profile);
        shell.print(ProfileChart.draw(profile) + FindingText.of(review.findings(), shell.screen()));
        review.crashes().forEach(shell.messages()::warning);
    }

    private static void preset(CommandLine line, Shell shell) throws Failure, SessionException {
        List<String> words = Arguments.words(line, 0, 1, shell);
        Presets presets = ShellAdvice.of(shell).presets();
        if (words.isEmpty()) {
            presets.list();
        } else if (words.getFirst().equalsIgnoreCase("off")) {
            presets.restore();
        } else {
            presets.apply(words.getFirst());
        }
    }

    /** A second session tells the values at the start, which would otherwise cost a question before every SET. */
    private static void settings(CommandLine line, Shell shell) throws Failure, SessionException {
        Arguments.words(line, 0, 0, shell);
        Map<String, String> changed = shell.session().changedSettings();
        List<List<String>> rows = new ArrayList<>();
        try (Session fresh = shell.session().openSibling()) {
            for (Map.Entry<String, String> setting : changed.entrySet()) {
                String key = setting.getKey();
                Optional<String> start = fresh.setting(key, shell.cancellation());
                boolean secret = Secrets.isSecretName(key);
                if (!setting.getValue()
                        .equals(start.or(() -> Preset.builtIn(key)).orElse(null))) {
                    rows.add(List.of(
                            key,
                            secret ? "***" : Secrets.mask(setting.getValue()),
                            start.map(value -> secret ? "***" : Secrets.mask(value))
                                    .orElse("(unset)")));
                }
            }
        } catch (ConnectFailure e) {
            throw new Failure("cannot open a second session to compare with: " + e.getMessage());
        }
        shell.printTable(List.of("setting", "now", "at start"), rows);
    }

    /** The arguments end where SQL starts, or at a {@code @FILE} that holds it. */
    private static void template(CommandLine line, Shell shell) throws Failure {
        Matcher sql = Pattern.compile("(?i)\\s(@|(?=(select|insert|with|from|create|drop)\\s))")
                .matcher(line.arguments().text());
        boolean given = sql.find();
        int end = line.arguments().start()
                + (given ? sql.start() : line.arguments().text().length());
        List<String> words = Arguments.words(
                new CommandLine(new Span(line.span().source(), line.span().start(), end)));
        Templates.print(words, shell, () -> {
            if (!given) {
                throw new Failure("give the SQL after the arguments, on the same line, or name its file as @FILE");
            }
            String rest = line.arguments().text().substring(sql.end());
            try {
                return sql.group(1).isEmpty()
                        ? rest + ";"
                        : ScriptFile.read(shell.path(rest), shell.settings().get(Setting.ENCODING))
                                .source()
                                .text();
            } catch (ScriptException e) {
                throw Failure.of(e);
            }
        });
    }
}
