package hivesh.run.advice;

import hivesh.config.Choices;
import hivesh.config.Setting;
import hivesh.run.Failure;
import hivesh.run.Job;
import hivesh.run.Shell;
import hivesh.run.StatementHook;
import hivesh.session.SessionException;
import org.jspecify.annotations.Nullable;

/** Checks statements before they run. While advice is off and unused, it loads nothing. */
public final class AdviceHook implements StatementHook {
    private volatile @Nullable ShellAdvice advice;

    @Override
    public void around(Job job, Shell shell, Next next) throws Failure, SessionException {
        Choices.Advice mode = shell.settings().get(Setting.ADVICE);
        if (mode == Choices.Advice.AUTO) {
            mode = shell.frontend().isInteractive() ? Choices.Advice.WARN : Choices.Advice.OFF;
        }
        Choices.FailOn failOn = shell.settings().get(Setting.FAIL_ON);
        boolean gated = failOn != Choices.FailOn.AUTO && failOn != Choices.FailOn.NEVER;
        if (mode != Choices.Advice.OFF || gated) {
            advice(shell).check(job, mode == Choices.Advice.CONFIRM, gated);
        }
        try {
            next.run(job);
        } finally {
            ShellAdvice used = advice;
            if (used != null) {
                used.noteStatement(job.sql());
            }
        }
    }

    synchronized ShellAdvice advice(Shell shell) {
        if (advice == null) {
            advice = new ShellAdvice(shell);
        }
        return advice;
    }
}
