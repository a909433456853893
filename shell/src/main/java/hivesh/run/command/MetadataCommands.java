package hivesh.run.command;

import hivesh.result.TerminalText;
import hivesh.run.Arguments;
import hivesh.run.Command;
import hivesh.run.Failure;
import hivesh.run.Shell;
import hivesh.run.VariableCheck;
import hivesh.session.MetadataRequest;
import hivesh.session.MetadataRequest.Subject;
import hivesh.session.Session;
import hivesh.session.SessionException;
import hivesh.sql.CommandLine;
import hivesh.sql.Quoting;
import java.util.List;
import java.util.Locale;

/** Beeline's commands that show JDBC's metadata tables. */
public final class MetadataCommands {
    private static final int NAME_WIDTH = 50;

    private MetadataCommands() {}

    public static List<Command> all() {
        return List.of(
                new Command("tables", "[PATTERN]", "List the tables of every database", MetadataCommands::tables),
                new Command("columns", "TABLE", "List a table's columns", about(Subject.COLUMNS)),
                new Command("describe", "TABLE", "", MetadataCommands::describe),
                new Command("primarykeys", "TABLE", "Show a table's primary key", about(Subject.PRIMARY_KEYS)),
                new Command("importedkeys", "TABLE", "Show a table's foreign keys", about(Subject.IMPORTED_KEYS)),
                new Command(
                        "exportedkeys",
                        "TABLE",
                        "Show the foreign keys that point at a table",
                        about(Subject.EXPORTED_KEYS)),
                new Command(
                        "typeinfo",
                        "",
                        "List the server's types",
                        (line, shell) -> shell.show(line, new MetadataRequest(Subject.TYPES, null, ""))),
                new Command("dbinfo", "", "Show the server's version and the login", MetadataCommands::serverInfo));
    }

    private static void tables(CommandLine line, Shell shell) throws Failure {
        List<String> words = Arguments.words(line, 0, 1, shell);
        shell.show(line, request(Subject.TABLES, words.isEmpty() ? "%" : words.getFirst(), shell));
    }

    private static void describe(CommandLine line, Shell shell) throws Failure {
        String table = Arguments.words(line, 1, 1, shell).getFirst();
        shell.show(
                line,
                table.equals("tables") ? request(Subject.TABLES, "%", shell) : request(Subject.COLUMNS, table, shell));
    }

    private static Command.Action about(Subject subject) {
        return (line, shell) -> shell.show(
                line, request(subject, Arguments.words(line, 1, 1, shell).getFirst(), shell));
    }

    /** As in Beeline, a bare name is sought in every database; only the calls for keys need one. */
    private static MetadataRequest request(Subject subject, String written, Shell shell) throws Failure {
        String name = VariableCheck.expand(written, shell).toLowerCase(Locale.ROOT);
        int dot = name.indexOf('.');
        String everywhere = subject == Subject.TABLES || subject == Subject.COLUMNS
                ? null
                : shell.session().database();
        return new MetadataRequest(
                subject,
                dot < 0 ? everywhere : Quoting.unquoteName(name.substring(0, dot)),
                Quoting.unquoteName(name.substring(dot + 1)));
    }

    private static void serverInfo(CommandLine line, Shell shell) throws Failure, SessionException {
        Session session = shell.session();
        shell.print(fact("getDatabaseProductName", "Apache Hive")
                + fact("getDatabaseProductVersion", session.serverVersion(shell.cancellation()))
                + fact("getURL", session.endpoint().publicUrl())
                + fact("getUserName", session.endpoint().user()));
    }

    private static String fact(String name, String value) {
        return name + " ".repeat(NAME_WIDTH - name.length()) + TerminalText.printable(value) + "\n";
    }
}
