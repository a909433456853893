package hivesh.run.load;

import hivesh.run.Failure;
import hivesh.run.Shell;
import hivesh.session.Session;
import hivesh.sql.syntax.TableName;

/** Reads a command's argument as a table. */
final class TableNames {
    private TableNames() {}

    static TableName of(String written, Shell shell) throws Failure {
        Session session = shell.session();
        return TableName.parse(session.variables().expand(written))
                .orElseThrow(() -> new Failure(written + " is not a table's name"))
                .in(session.database());
    }
}
