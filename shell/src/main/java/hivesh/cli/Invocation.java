package hivesh.cli;

import hivesh.config.Settings;
import hivesh.connect.ConnectOptions;
import hivesh.run.BatchFrontend;
import hivesh.run.Frontend;
import hivesh.run.Shell;
import hivesh.run.Workspace;

/** What a command gets to work with: the user's surroundings, and the settings and connection asked for. */
record Invocation(Workspace workspace, Settings settings, ConnectOptions connection) {
    /** A shell that is not connected yet. Use it under a {@link ShutdownGuard}. */
    Shell shell(Frontend frontend) {
        return new Shell(workspace, settings, connection, frontend, Wiring.features());
    }

    Shell batchShell() {
        return shell(new BatchFrontend(workspace.streams()));
    }
}
