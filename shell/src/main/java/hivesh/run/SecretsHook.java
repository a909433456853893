package hivesh.run;

import hivesh.config.Secrets;
import hivesh.session.Session;
import hivesh.session.SessionException;
import hivesh.sql.Variables;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;

/** Tells {@link Messages} the secrets of each statement, which the server repeats in its log and its errors. */
public final class SecretsHook implements StatementHook {
    @Override
    public void around(Job job, Shell shell, Next next) throws Failure, SessionException {
        Session session = shell.session();
        Variables variables = session.variables();
        String sql = variables.expand(job.sql());
        List<String> secrets = new ArrayList<>(Secrets.quotedValues(sql));
        // All of them, since one variable's value can name another.
        for (Map<String, String> values : List.of(variables.hivevars(), variables.hiveconfs())) {
            for (Map.Entry<String, String> variable : values.entrySet()) {
                if (Secrets.isSecretName(variable.getKey())) {
                    secrets.add(variables.expand(variable.getValue()));
                }
            }
        }
        if (sql.contains("${")) {
            addServersOwn(sql, shell, secrets);
        }
        shell.messages().conceal(secrets);
        next.run(job);
    }

    /** Such as {@code ${env:DB_PASSWORD}}. */
    private static void addServersOwn(String sql, Shell shell, List<String> secrets) throws Failure, SessionException {
        for (Matcher reference = Variables.REFERENCE.matcher(sql); reference.find(); ) {
            String name = reference.group(1).replaceFirst("^hiveconf:", "");
            // With an equals sign in it, the question would be an assignment.
            if (name.matches("[\\w.:-]+") && Secrets.isSecretName(name)) {
                try {
                    shell.session().setting(name, shell.cancellation()).ifPresent(secrets::add);
                } catch (SessionException e) {
                    // The server answers with an error for a name that it does not know, or hides.
                    if (e.kind() != SessionException.Kind.FAILED) {
                        throw e;
                    }
                }
            }
        }
    }
}
