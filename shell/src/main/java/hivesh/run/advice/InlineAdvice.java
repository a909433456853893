package hivesh.run.advice;

import hivesh.advice.Adviser;
import hivesh.advice.Finding;
import hivesh.advice.Review;
import hivesh.advice.Rule;
import hivesh.advice.Severity;
import hivesh.advice.Subject;
import hivesh.advice.rule.SyntaxError;
import hivesh.config.Choices;
import hivesh.config.Setting;
import hivesh.run.ExitCode;
import hivesh.run.Failure;
import hivesh.run.Job;
import hivesh.run.Shell;
import hivesh.session.Cancellation;
import hivesh.session.SessionException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Decides what to check before a statement, what to show of it, and whether the statement may go ahead. */
final class InlineAdvice {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(2);
    private static final int MAX_SHOWN = 3;
    /** The parser cannot be stopped, and would use up the time limit on more. */
    private static final int MAX_LENGTH_IN_TIME = 200_000;

    private final Shell shell;
    private final ShellAdvice advice;
    private final SlowServer slowServer = new SlowServer();
    private final Set<List<Object>> hinted = new HashSet<>();

    InlineAdvice(Shell shell, ShellAdvice advice) {
        this.shell = shell;
        this.advice = advice;
    }

    /** Returns if the statement may run. {@code gated} is whether {@code --fail-on} is in force. */
    void check(Job job, boolean confirm, boolean gated) throws Failure, SessionException {
        boolean patient = confirm || gated;
        if (!patient && job.sql().length() > MAX_LENGTH_IN_TIME) {
            return;
        }
        Review review = review(job, patient, gated);
        Choices.FailOn failOn = shell.settings().get(Setting.FAIL_ON);
        List<Finding> shown = review.findings().stream()
                .filter(finding -> finding.severity().reaches(failOn) || !hinted.contains(hintKey(finding)))
                .limit(MAX_SHOWN)
                .toList();
        shown.stream()
                .filter(finding ->
                        finding.severity() == Severity.HINT && finding.table().isPresent())
                .forEach(finding -> hinted.add(hintKey(finding)));
        if (!shown.isEmpty()) {
            int more = shown.size() < MAX_SHOWN ? 0 : review.findings().size() - MAX_SHOWN;
            shell.messages()
                    .styled(FindingText.of(shown, shell.messages().screen())
                            + (more > 0 ? more + " more; !plan shows all.\n" : ""));
            advice.remember(job.statement(), shown);
        }
        if (review.findings().stream().anyMatch(finding -> finding.severity().reaches(failOn))) {
            throw new Failure(
                    ExitCode.FINDINGS,
                    "not run, because of --fail-on=" + shell.settings().text(Setting.FAIL_ON));
        } else if (gated && !review.crashes().isEmpty()) {
            throw new Failure("not run, because --fail-on could not check it: "
                    + review.crashes().getFirst());
        } else if (gated && !review.failures().isEmpty()) {
            throw new Failure(
                    ExitCode.FINDINGS,
                    "not run, because --fail-on could not check it: "
                            + review.failures().getFirst());
        } else if (shell.settings().get(Setting.VERBOSE)) {
            review.failures().forEach(reason -> shell.messages().notice("Advice skipped: " + reason));
        }
        review.crashes().forEach(reason -> shell.messages().warning("not fully checked: " + reason));
        if (confirm
                && !(shown.isEmpty() && review.crashes().isEmpty())
                && !shell.frontend().confirm("Run it anyway?")) {
            throw new Failure(
                    ExitCode.FINDINGS,
                    shell.frontend().isInteractive() ? "not run" : "not run, because nobody is here to confirm it");
        }
    }

    private Review review(Job job, boolean patient, boolean gated) throws Failure, SessionException {
        Cancellation limit =
                patient ? shell.cancellation() : shell.cancellation().orAfter(TIME_LIMIT);
        // The server words its own syntax errors, and knows its own version's grammar.
        Adviser adviser =
                advice.adviser(rule -> rule.group() != Rule.Group.STYLE && (gated || !(rule instanceof SyntaxError)));
        Subject subject = advice.subject(job, limit);
        boolean resting = !patient && slowServer.isResting(System.nanoTime());
        Review review = adviser.review(subject, resting ? Adviser.Planning.NEVER : Adviser.Planning.UNLESS_TRIVIAL);
        shell.cancellation().check();
        if (subject.context()
                .failure()
                .filter(failure -> failure.kind() == SessionException.Kind.CANCELLED)
                .isPresent()) {
            Duration rest = slowServer.noteTimeout(System.nanoTime());
            shell.messages()
                    .info("Cost checks took over " + TIME_LIMIT.toSeconds() + " s and are skipped"
                            + (rest.isZero() ? "" : " for " + rest.toMinutes() + " min")
                            + "; !plan has no time limit.");
        } else if (review.workload().isPresent()) {
            slowServer.noteSuccess();
        }
        return review;
    }

    private static List<Object> hintKey(Finding finding) {
        return List.of(finding.rule(), finding.table());
    }
}
