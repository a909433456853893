package hivesh.run;

/** What the process tells its caller. */
public enum ExitCode {
    OK(0),
    /** Bad usage, or no connection. */
    USAGE(1),
    FAILED(2),
    /** The outcome of a statement is unknown, or its output is incomplete. */
    UNKNOWN(3),
    FINDINGS(4),
    INTERRUPTED(130),
    /** The reader of standard output went away; the code is the one that SIGPIPE gives. */
    PIPE_CLOSED(141);

    private final int number;

    ExitCode(int number) {
        this.number = number;
    }

    public int number() {
        return number;
    }
}
