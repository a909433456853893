package hivesh.run;

import hivesh.config.Choices.UnboundVariables;
import hivesh.config.Setting;
import hivesh.config.Spelling;
import hivesh.session.Session;
import hivesh.session.SessionException;
import hivesh.sql.Assignment;
import hivesh.sql.Span;
import hivesh.sql.Variables;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Stops a statement with a variable that neither side knows, which Hive would take for plain text. */
public final class VariableCheck implements StatementHook {
    @Override
    public void around(Job job, Shell shell, Next next) throws Failure, SessionException {
        if (job.sql().contains("${")) {
            check(job, shell);
        }
        next.run(job);
    }

    /** For a command's own argument, which hivesh expands and the server never sees. */
    public static String expand(String text, Shell shell) throws Failure {
        Variables variables =
                shell.connection().current().map(Session::variables).orElse(Variables.NONE);
        String expanded = variables.expand(text);
        Optional<String> unbound = Variables.REFERENCE
                .matcher(expanded)
                .results()
                .map(found -> found.group(1))
                .findFirst();
        if (unbound.isPresent() && isRefusing(shell)) {
            throw new Failure(complaint(unbound.get(), variables));
        }
        return expanded;
    }

    private static void check(Job job, Shell shell) throws Failure, SessionException {
        Session session = shell.session();
        Optional<Assignment> assignment = Assignment.of(job.sql());
        String sql = new Variables(Map.of(), job.overlay()).expand(job.sql());
        for (String name : session.unboundIn(sql, shell.cancellation())) {
            if (isRefusing(shell) && !(assignment.isPresent() && isBoundLater(name, assignment.get(), shell))) {
                Span span = job.statement().span();
                String reference = "${" + name + "}";
                int at = span.text().indexOf(reference);
                throw new Failure(
                        ExitCode.FAILED,
                        complaint(name, session.variables()),
                        at < 0 ? span : span.part(at, at + reference.length()),
                        null);
            }
        }
    }

    /** A variable's value is expanded again where it is used, and Hadoop expands a setting's by its own names. */
    private static boolean isBoundLater(String name, Assignment assignment, Shell shell)
            throws Failure, SessionException {
        if (assignment.key().startsWith("hivevar:")) {
            return true;
        }
        for (String namespace : List.of("system:", "hiveconf:")) {
            if (shell.session()
                    .unboundIn("${" + namespace + name + "}", shell.cancellation())
                    .isEmpty()) {
                return true;
            }
        }
        return false;
    }

    private static boolean isRefusing(Shell shell) {
        return shell.settings().get(Setting.UNBOUND_VARIABLES) == UnboundVariables.FAIL;
    }

    private static String complaint(String name, Variables variables) {
        String bare = name.replaceFirst("^hive(var|conf):", "");
        List<String> names = new ArrayList<>(variables.hivevars().keySet());
        names.addAll(variables.hiveconfs().keySet());
        String advice = Spelling.nearest(bare, names)
                .map(near ->
                        "did you mean ${" + (variables.hivevars().containsKey(near) ? "" : "hiveconf:") + near + "}?")
                .orElse(
                        name.matches("(env|system):.*")
                                ? "that is read on the server; pass a value of yours with --hivevar."
                                : "give it one with --" + (name.startsWith("hiveconf:") ? "hiveconf " : "hivevar ")
                                        + bare + "=VALUE.");
        return "${" + name + "} has no value; " + advice + " If it is meant as text, use --unbound-variables=send";
    }
}
