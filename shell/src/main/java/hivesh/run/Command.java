package hivesh.run;

import hivesh.session.SessionException;
import hivesh.sql.CommandLine;

/**
 * A {@code !command}: its line of help, and what it does.
 *
 * @param arguments as help shows them, such as {@code FILE [TABLE]}
 * @param help empty for one that help leaves out
 */
public record Command(String name, String arguments, String help, Action action) {
    /** What a command does. */
    public interface Action {
        void run(CommandLine line, Shell shell) throws Failure, SessionException;
    }

    public String usage() {
        return ("!" + name + " " + arguments).strip();
    }
}
