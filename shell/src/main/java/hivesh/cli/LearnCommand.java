package hivesh.cli;

import hivesh.config.ConfigException;
import hivesh.config.Language;
import hivesh.config.Setting;
import hivesh.config.Settings;
import hivesh.connect.ConnectOptions;
import hivesh.lesson.Course;
import hivesh.lesson.Lesson;
import hivesh.lesson.Tutor;
import hivesh.run.ExitCode;
import hivesh.run.Failure;
import hivesh.run.PipedScript;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "learn", description = "Take the tuning course, on the sandbox.")
final class LearnCommand implements Subcommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "LESSON",
            description = "A name or number; by default the first that you have not passed")
    private String name = "";

    @Option(names = "--list", description = "List the lessons, and your progress")
    private boolean list;

    /** For the settings, such as --lang. */
    @Override
    public boolean connects() {
        return true;
    }

    @Override
    public List<String> choices(Invocation invocation) throws Failure {
        return Course.load(invocation.workspace().directories(), invocation.settings())
                .ids();
    }

    /** One lesson shows what a missing directory does to a total, so its queries must get that far. */
    private static Settings rescuing(Settings settings) {
        try {
            return settings.with(Setting.MISSING_PARTITIONS, "skip");
        } catch (ConfigException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public ExitCode run(Invocation given) throws Failure {
        if (given.connection().has(ConnectOptions.Key.URL) || given.connection().has(ConnectOptions.Key.PROFILE)) {
            throw new Failure(
                    ExitCode.USAGE, "lessons run on the sandbox only, so that they never touch a cluster's data");
        }
        Course course = Course.load(given.workspace().directories(), given.settings());
        if (list) {
            given.batchShell()
                    .print(course.list(
                            Language.of(given.settings(), given.workspace().environment())));
            return ExitCode.OK;
        }
        Lesson lesson = name.isEmpty() ? course.due() : course.named(name);
        Tutor tutor = new Tutor(course);
        Invocation invocation = new Invocation(
                given.workspace(),
                rescuing(given.settings()),
                given.connection().instead(Map.of(ConnectOptions.Key.SANDBOX, "")),
                tutor.extend(given.features()));
        if (invocation.workspace().streams().inputIsTerminal()) {
            return Prompt.run(invocation, (shell, repl) -> {
                shell.connection().openIfConfigured();
                repl.perform(() -> tutor.start(lesson, shell));
            });
        }
        return Batch.run(invocation, shell -> {
            shell.connection().openIfConfigured();
            tutor.start(lesson, shell);
            new PipedScript(invocation.workspace().streams().in(), shell).run();
        });
    }
}
