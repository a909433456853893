package hivesh.cli;

import hivesh.config.Settings;
import hivesh.connect.ConnectOptions;
import hivesh.run.BatchFrontend;
import hivesh.run.Frontend;
import hivesh.run.Shell;
import hivesh.run.Workspace;

/** What a command gets to work with: the user's surroundings, the settings and connection asked for, and what to plug into a shell. */
record Invocation(Workspace workspace, Settings settings, ConnectOptions connection, Shell.Features features) {
    /** A shell that is not connected yet. Use it under a {@link ShutdownGuard}. */
    Shell shell(Frontend frontend) {
        return new Shell(workspace, settings, connection, frontend, features);
    }

    Shell batchShell() {
        return shell(new BatchFrontend(workspace.streams()));
    }
}
