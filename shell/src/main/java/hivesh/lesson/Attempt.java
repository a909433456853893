package hivesh.lesson;

import hivesh.advice.Finding;
import hivesh.advice.Review;
import hivesh.advice.RunProfile;
import hivesh.advice.Workload;
import hivesh.run.Failure;
import hivesh.run.Job;
import hivesh.run.Shell;
import hivesh.run.advice.ShellAdvice;
import hivesh.session.SessionException;
import hivesh.sql.Effect;
import hivesh.sql.Statement;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The statements of one input or script, with what was seen of them as they ran. */
final class Attempt {
    private final List<RunProfile> runs = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();
    private final List<String> problems = new ArrayList<>();
    private @Nullable Job lastQuery;
    private boolean writes;

    /** Runs a statement, and notes its figures and whatever of it misses the goal. */
    void run(Job job, Effect effect, Lesson.Goal goal, Shell shell) throws Failure, SessionException {
        ShellAdvice advice = ShellAdvice.of(shell);
        writes |= effect.writes();
        Review review = advice.review(job);
        findings.addAll(review.findings());
        boolean planned = review.workload().isPresent();
        if (planned) {
            checkSettings(job, goal, shell);
            checkPlan(job, goal, shell);
            lastQuery = effect == Effect.READ ? job : lastQuery;
        }
        try {
            if (planned) {
                runs.add(advice.profile(job));
            } else {
                shell.run(job);
            }
        } catch (Failure failure) {
            problems.add("It did not run to its end.");
            throw failure;
        }
    }

    /** Whether it is the kind of input that can answer the lesson, rather than a look around. */
    boolean answers(Lesson.Goal goal) {
        return goal.isAboutWrites() ? writes : lastQuery != null;
    }

    boolean writes() {
        return writes;
    }

    /** The plan of its last statement that had one. */
    Optional<Workload> lastPlan() {
        return runs.isEmpty() ? Optional.empty() : runs.getLast().workload();
    }

    long figure(Figure figure) {
        return figure.of(runs);
    }

    /** The rows that it is judged by. Only a query is run again for them, never a write. */
    List<List<@Nullable String>> rows(Lesson.Goal goal, Shell shell) throws Failure {
        Job query = goal.isAboutWrites() ? Job.of(Statement.of(goal.rows())) : lastQuery;
        if (query == null) {
            throw new Failure("the answer has no query, and the lesson's goal names no rows");
        }
        if (goal.isAboutWrites()) {
            findings.addAll(ShellAdvice.of(shell).review(query).findings());
        }
        return RowDifference.fetch(query, shell);
    }

    /** Every way in which it misses the goal, apart from its rows. */
    List<String> shortfalls(Lesson.Goal goal) {
        Set<String> found = new LinkedHashSet<>(problems);
        findings.stream()
                .filter(finding -> goal.rules().contains(finding.rule().id()))
                .forEach(finding -> found.add(finding.rule().id() + " still fires: " + finding.message() + "."));
        goal.atMost().forEach((figure, limit) -> {
            if (figure(figure) > limit) {
                found.add(missed(figure, "at most", limit));
            }
        });
        goal.atLeast().forEach((figure, limit) -> {
            if (figure(figure) < limit && !figure.isUnknown(figure(figure))) {
                found.add(missed(figure, "at least", limit));
            }
        });
        return List.copyOf(found);
    }

    private String missed(Figure figure, String bound, long limit) {
        return "Its " + figure.label() + ": " + figure.format(figure(figure)) + ". The goal is " + bound + " "
                + figure.format(limit) + ".";
    }

    private void checkSettings(Job job, Lesson.Goal goal, Shell shell) throws Failure, SessionException {
        for (Map.Entry<String, String> wanted : goal.settings().entrySet()) {
            String scoped = job.overlay().get(wanted.getKey());
            String value = scoped != null
                    ? scoped
                    : shell.session()
                            .setting(wanted.getKey(), shell.cancellation())
                            .orElse("unset");
            if (!value.matches(wanted.getValue())) {
                problems.add("It ran with " + wanted.getKey() + " " + value + ".");
            }
        }
    }

    private void checkPlan(Job job, Lesson.Goal goal, Shell shell) throws Failure, SessionException {
        if (!goal.planLacks().isEmpty()) {
            Matcher found = Pattern.compile(goal.planLacks())
                    .matcher(String.join(
                            "\n",
                            shell.queries()
                                    .query("explain formatted " + job.sql(), job.overlay())
                                    .lines()));
            if (found.find()) {
                problems.add("Its plan still has " + found.group() + ".");
            }
        }
    }
}
