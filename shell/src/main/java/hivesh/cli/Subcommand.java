package hivesh.cli;

import hivesh.run.ExitCode;
import hivesh.run.Failure;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;

/** A picocli command object, whose annotated fields are filled before it runs. */
interface Subcommand {
    ExitCode run(Invocation invocation) throws Failure;

    /** Whether it also takes the connection flags and the settings. */
    default boolean connects() {
        return false;
    }

    /** What its first argument can be, for completion. */
    default List<String> choices(Invocation invocation) throws Failure {
        return List.of();
    }

    default CommandSpec spec() {
        return CommandSpec.forAnnotatedObject(this);
    }
}
