package hivesh.lesson;

import static java.nio.charset.StandardCharsets.UTF_8;

import hivesh.advice.Rule;
import hivesh.advice.Rules;
import hivesh.advice.Workload;
import hivesh.config.Language;
import hivesh.config.Setting;
import hivesh.config.Settings;
import hivesh.result.TerminalText;
import hivesh.run.Arguments;
import hivesh.run.Command;
import hivesh.run.ExitCode;
import hivesh.run.Failure;
import hivesh.run.Job;
import hivesh.run.Shell;
import hivesh.run.advice.ShellAdvice;
import hivesh.session.SessionException;
import hivesh.sql.CommandLine;
import hivesh.sql.ScriptException;
import hivesh.sql.ScriptFile;
import hivesh.sql.Statement;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes a learner through lessons at the normal prompt. */
public final class Tutor {
    private static final String COMMANDS =
            "!try runs it and shows its plan. Run your own version, then type !check.\nAlso: !hint, !solution, !next, and !lesson to read this again.\n";

    /** The sample data is a few megabytes, far below what is worth a warning on a cluster. */
    private static final String SMALL_ENOUGH_TO_WARN = "256k";

    /** A lesson whose starting point and solution have been measured. */
    private record Open(
            Lesson lesson, Attempt before, List<List<@Nullable String>> reference, Iterator<String> hints) {}

    private final Course course;
    private final Observer observer = new Observer();
    private @Nullable Open open;

    public Tutor(Course course) {
        this.course = course;
    }

    /** A shell's features, with the watching of answers and the lesson's commands added. */
    public Shell.Features extend(Shell.Features features) {
        List<Command> own = List.of(
                new Command("lesson", "[NAME]", "Read the lesson again, or start one afresh", this::lesson),
                new Command(
                        "try", "", "Run the lesson's starting point, with its plan", (line, shell) -> tryStart(shell)),
                new Command("check", "", "Check the last statements that you ran", (line, shell) -> check(shell)),
                new Command("hint", "", "Show the next hint", (line, shell) -> hint(shell)),
                new Command(
                        "solution",
                        "",
                        "Show one right answer",
                        (line, shell) -> print(script(opened(shell).lesson().solution()), shell)),
                new Command("next", "", "Start the next lesson", (line, shell) -> next(shell)));
        return new Shell.Features(
                Stream.concat(Stream.of(observer), features.hooks().stream()).toList(),
                () -> Stream.concat(own.stream(), features.commands().get().stream())
                        .toList());
    }

    /** Shows a lesson, measures its starting point and its solution while the learner reads, and sets it up. */
    public void start(Lesson lesson, Shell shell) throws Failure {
        requireSandbox(shell);
        open = null;
        show(lesson, shell);
        shell.set(Setting.ADVICE_MIN_SIZE, SMALL_ENOUGH_TO_WARN);
        shell.set(Setting.IGNORE_RULES, otherCostRules(lesson.goal()));
        shell.messages().info("Setting up, and measuring the starting point...");
        try {
            open = quietly(shell, () -> {
                Attempt solution = play(lesson, lesson.solution(), shell);
                List<List<@Nullable String>> reference = observer.unobserved(() -> solution.rows(lesson.goal(), shell));
                // Second, so that warming up the server does not count against it.
                Attempt before = play(lesson, lesson.start(), shell);
                setUp(lesson, shell);
                return new Open(
                        lesson,
                        before,
                        reference,
                        lesson.text(language(shell)).hints().iterator());
            });
        } catch (SessionException e) {
            throw Failure.of(e);
        }
    }

    private Attempt play(Lesson lesson, Path script, Shell shell) throws Failure {
        setUp(lesson, shell);
        shell.scripts().runFile(script);
        return observer.answer()
                .orElseThrow(() -> new Failure(
                        script + " has no " + (lesson.goal().isAboutWrites() ? "write" : "query") + " to measure"));
    }

    /** In a new session, since RESET leaves Tez's keys and temporary tables. */
    private void setUp(Lesson lesson, Shell shell) throws Failure {
        observer.watch(null);
        shell.connection().reopen();
        shell.run(Job.of(Statement.of("set hivevar:samples=" + Course.samples())));
        shell.run(Job.of(Statement.of("set hivevar:lesson=" + lesson.folder())));
        shell.scripts().runFile(lesson.setup());
        observer.watch(lesson.goal());
    }

    private void lesson(CommandLine line, Shell shell) throws Failure {
        List<String> words = Arguments.words(line, 0, 1, shell);
        if (words.isEmpty()) {
            show(opened(shell).lesson(), shell);
        } else {
            start(course.named(words.getFirst()), shell);
        }
    }

    private void next(Shell shell) throws Failure {
        Optional<Lesson> next = course.after(opened(shell).lesson());
        if (next.isPresent()) {
            start(next.get(), shell);
        } else {
            shell.print("That was the last lesson.\n" + course.list(language(shell)));
        }
    }

    private void tryStart(Shell shell) throws Failure {
        Lesson lesson = opened(shell).lesson();
        shell.scripts().runFile(lesson.start());
        Optional<Workload> plan = observer.answer().flatMap(Attempt::lastPlan);
        observer.endInput();
        if (plan.isPresent()) {
            ShellAdvice.of(shell).showPlan(plan.get());
        }
    }

    private void hint(Shell shell) throws Failure {
        Iterator<String> hints = opened(shell).hints();
        print(hints.hasNext() ? hints.next() : "There are no more hints; !solution shows an answer.", shell);
    }

    private void check(Shell shell) throws Failure, SessionException {
        Open state = opened(shell);
        Lesson.Goal goal = state.lesson().goal();
        observer.endInput();
        Attempt answer = observer.answer()
                .orElseThrow(
                        () -> new Failure("run your " + (goal.isAboutWrites() ? "statements" : "query") + " first"));
        List<String> faults = new ArrayList<>(RowDifference.between(
                quietly(shell, () -> observer.unobserved(() -> answer.rows(goal, shell))),
                state.reference(),
                goal.ordered()));
        boolean rightRows = faults.isEmpty();
        faults.addAll(answer.shortfalls(goal));
        if (!faults.isEmpty()) {
            print((rightRows ? "Not yet. The rows are right.\n" : "Not yet.\n") + String.join("\n", faults), shell);
            return;
        }
        course.markPassed(state.lesson());
        print("Passed: the rows are right, and the problem is gone.", shell);
        shell.printTable(
                List.of("measured", "before", "yours"),
                Arrays.stream(Figure.values())
                        .filter(figure -> state.before().figure(figure) + answer.figure(figure) > 0)
                        .map(figure -> List.of(
                                figure.label(),
                                figure.format(state.before().figure(figure)),
                                figure.format(answer.figure(figure))))
                        .toList());
        print(state.lesson().text(language(shell)).outro().strip() + "\n\n!next goes on.", shell);
    }

    private void show(Lesson lesson, Shell shell) throws Failure {
        Lesson.Text text = lesson.text(language(shell));
        print(
                "\n== " + course.number(lesson) + ". " + text.title() + " ==\n\n"
                        + text.intro().strip() + "\n\n" + script(lesson.start()).indent(4) + "\n" + COMMANDS,
                shell);
    }

    private Open opened(Shell shell) throws Failure {
        requireSandbox(shell);
        return Optional.ofNullable(open)
                .orElseThrow(() -> new Failure("no lesson is set up; start one with !lesson NAME"));
    }

    private static void requireSandbox(Shell shell) throws Failure {
        if (!shell.connection().isSandbox()) {
            throw new Failure(ExitCode.USAGE, "lessons run on the sandbox only, and this shell has left it");
        }
    }

    /** Does work with no advice, no row counts and no results on the screen. */
    private <T> T quietly(Shell shell, Observer.Work<T> work) throws Failure, SessionException {
        Map<Setting<?>, String> quiet = Map.of(Setting.SILENT, "true", Setting.ADVICE, "off", Setting.FORCE, "false");
        Settings before = shell.settings();
        observer.hideResults(true);
        try {
            for (Map.Entry<Setting<?>, String> setting : quiet.entrySet()) {
                shell.set(setting.getKey(), setting.getValue());
            }
            return work.run();
        } finally {
            observer.hideResults(false);
            for (Setting<?> setting : quiet.keySet()) {
                shell.set(setting, before.text(setting));
            }
        }
    }

    /** With the size limit so low, they would distract from the lesson's own. */
    private static String otherCostRules(Lesson.Goal goal) {
        return Rules.ALL.stream()
                .filter(rule -> rule.group() == Rule.Group.COST)
                .map(Rule::id)
                .filter(id -> !goal.rules().contains(id) && !goal.shown().contains(id))
                .collect(Collectors.joining(","));
    }

    private static String script(Path file) throws Failure {
        try {
            return ScriptFile.read(file, UTF_8).source().text().strip();
        } catch (ScriptException e) {
            throw Failure.of(e);
        }
    }

    private static Language language(Shell shell) {
        return Language.of(shell.settings(), shell.workspace().environment());
    }

    private static void print(String text, Shell shell) throws Failure {
        shell.print(text.lines()
                .map(line -> TerminalText.printable(line.stripTrailing()) + "\n")
                .collect(Collectors.joining()));
    }
}
