package hivesh.lesson;

import hivesh.run.Failure;
import hivesh.run.Job;
import hivesh.run.ResultView;
import hivesh.run.Shell;
import hivesh.run.StatementHook;
import hivesh.session.SessionException;
import hivesh.sql.Effect;
import hivesh.sql.Source;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Watches what runs during a lesson, and keeps the last input that could be an answer. */
final class Observer implements StatementHook {
    /** Work whose statements are not the learner's. */
    interface Work<T> {
        T run() throws Failure, SessionException;
    }

    private static final ResultView DISCARD =
            (execution, shell) -> ResultView.Shown.all(execution.rows().rows().size());

    private Lesson.@Nullable Goal goal;
    private boolean hidesResults;
    private @Nullable Source input;
    private Attempt current = new Attempt();
    private @Nullable Attempt answer;
    private boolean looksAway;

    /** Starts afresh; with no goal it watches nothing. */
    void watch(Lesson.@Nullable Goal next) {
        goal = next;
        answer = null;
        endInput();
    }

    /** Piped text is one source, however many attempts it holds. */
    void endInput() {
        input = null;
    }

    void hideResults(boolean hide) {
        hidesResults = hide;
    }

    Optional<Attempt> answer() {
        return Optional.ofNullable(answer);
    }

    <T> T unobserved(Work<T> work) throws Failure, SessionException {
        looksAway = true;
        try {
            return work.run();
        } finally {
            looksAway = false;
        }
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // The same text typed twice is two inputs.
    public void around(Job given, Shell shell, Next next) throws Failure, SessionException {
        Job job = hidesResults && given.view() == null ? given.withView(DISCARD) : given;
        Lesson.Goal wanted = goal;
        if (wanted == null || looksAway || !shell.connection().isSandbox()) {
            next.run(job);
            return;
        }
        if (job.statement().span().source() != input) {
            input = job.statement().span().source();
            current = new Attempt();
        }
        Effect effect = job.effect(shell.session());
        if (effect.writes() && !current.writes() && !wanted.clear().isEmpty()) {
            shell.queries().query(wanted.clear());
        }
        try {
            // Measuring sends the statement down the path again, past this hook.
            unobserved(() -> {
                current.run(job, effect, wanted, shell);
                return current;
            });
        } finally {
            answer = current.answers(wanted) ? current : answer;
        }
    }
}
