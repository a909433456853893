package hivesh.cli;

import hivesh.run.ExitCode;
import hivesh.run.Failure;
import picocli.CommandLine.Model.CommandSpec;

/** A picocli command object, whose annotated fields are filled before it runs. */
interface Subcommand {
    ExitCode run(Invocation invocation) throws Failure;

    /** Whether it also takes the connection flags and the settings. */
    default boolean connects() {
        return false;
    }

    default CommandSpec spec() {
        return CommandSpec.forAnnotatedObject(this);
    }
}
