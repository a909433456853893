package hivesh.cli;

import hivesh.run.ExitCode;
import hivesh.run.Failure;
import hivesh.run.Shell;
import hivesh.run.ShutdownGuard;

/** Runs work in a shell with nobody to ask, and closes its session however the work ends. */
final class Batch {
    interface Work {
        void run(Shell shell) throws Failure;
    }

    private Batch() {}

    static ExitCode run(Invocation invocation, Work work) {
        Shell shell = invocation.batchShell();
        ShutdownGuard guard = new ShutdownGuard(shell);
        try (guard) {
            try {
                work.run(shell);
                return shell.scripts().forcedPastFailure() ? ExitCode.FAILED : ExitCode.OK;
            } catch (Failure failure) {
                // Shown before the guard closes, since after a signal the process ends with it.
                shell.messages().error(failure);
                return failure.exitCode();
            }
        }
    }
}
