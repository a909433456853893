package hivesh.run;

import hivesh.result.Printers;
import hivesh.result.ResultPrinter;
import hivesh.session.Execution;
import hivesh.session.SessionException;
import java.io.IOException;

/** Does something with a result: prints it, pages it, saves it. */
public interface ResultView {
    /** Streams the rows to standard output in the chosen format. */
    ResultView PRINT = (execution, shell) -> {
        ResultPrinter printer = Printers.create(shell.settings(), execution.columns(), shell.screen(), shell.out());
        return Shown.all(drain(execution, printer));
    };

    /** How many rows were shown; not the whole result if the user stopped before its end. */
    record Shown(long rows, boolean whole) {
        public static Shown all(long rows) {
            return new Shown(rows, true);
        }
    }

    Shown show(Execution execution, Shell shell) throws IOException, SessionException, Failure;

    /** Gives every row to a printer, finishes it, and returns their number. */
    static long drain(Execution execution, ResultPrinter printer) throws IOException, SessionException {
        return RowSource.of(execution).drainTo(printer);
    }
}
