package hivesh.cli;

import hivesh.repl.Repl;
import hivesh.repl.TerminalFrontend;
import hivesh.run.ExitCode;
import hivesh.run.Failure;
import hivesh.run.Shell;
import hivesh.run.ShutdownGuard;

/** Opens the terminal, lets a command connect, and then runs the prompt until the user leaves. */
final class Prompt {
    /** What happens before the first prompt. Its failure ends the program. */
    interface Opening {
        void run(Shell shell, Repl repl) throws Failure;
    }

    private Prompt() {}

    static ExitCode run(Invocation invocation, Opening opening) throws Failure {
        try (TerminalFrontend frontend =
                TerminalFrontend.open(invocation.workspace().streams())) {
            Shell shell = invocation.shell(frontend);
            ShutdownGuard guard = new ShutdownGuard(shell);
            try (guard) {
                Repl repl = new Repl(shell, frontend);
                opening.run(shell, repl);
                repl.loop();
                return ExitCode.OK;
            }
        }
    }
}
