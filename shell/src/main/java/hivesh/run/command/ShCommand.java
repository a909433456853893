package hivesh.run.command;

import hivesh.config.FileErrors;
import hivesh.run.Arguments;
import hivesh.run.ExitCode;
import hivesh.run.Failure;
import hivesh.run.Shell;
import hivesh.run.VariableCheck;
import hivesh.session.Session;
import hivesh.sql.CommandLine;
import hivesh.sql.Variables;
import java.io.IOException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code !sh}. A variable's value reaches the command through its environment, so it is never read as shell syntax. */
final class ShCommand {
    private ShCommand() {}

    static void run(CommandLine line, Shell shell) throws Failure {
        if (line.arguments().text().isEmpty()) {
            throw Arguments.usage(line, shell);
        }
        Variables variables =
                shell.connection().current().map(Session::variables).orElse(Variables.NONE);
        ProcessBuilder program = new ProcessBuilder();
        String command = bind(line.arguments().text(), variables, program.environment());
        requireValues(command, program.environment(), shell);
        program.command("/bin/sh", "-c", command);
        int status;
        try {
            status = shell.frontend().runProgram(program);
        } catch (IOException e) {
            throw new Failure("cannot run the command: " + FileErrors.reason(e));
        }
        if (shell.cancellation().isCancelled()) {
            throw new Failure(ExitCode.INTERRUPTED, "cancelled");
        }
        if (status != 0) {
            throw new Failure("the command ended with status " + status);
        }
    }

    /** The shell would take a mistyped variable for nothing, and remove {@code out/} for {@code out/${dya}}. */
    private static void requireValues(String command, Map<String, String> environment, Shell shell) throws Failure {
        for (Matcher found = Variables.REFERENCE.matcher(command); found.find(); ) {
            String name = found.group(1);
            boolean isName = name.matches("(hivevar:|hiveconf:)[\\w.-]+|[\\p{L}_][\\p{L}\\w]*");
            Pattern assigned = Pattern.compile(
                    "\\b" + Pattern.quote(name) + "=|\\b(for\\s+|read\\s[\\w\\s-]*\\b)" + Pattern.quote(name) + "\\b");
            if (isName
                    && !environment.containsKey(name)
                    && !assigned.matcher(command).region(0, found.start()).find()) {
                VariableCheck.expand(found.group(), shell);
            }
        }
    }

    /** The command with each known variable replaced by a quoted reference to one that is added to the environment. */
    static String bind(String command, Variables variables, Map<String, String> environment) {
        StringBuilder bound = new StringBuilder();
        Matcher reference = Variables.REFERENCE.matcher(command);
        char quote = 0;
        for (int i = 0; i < command.length(); i++) {
            char c = command.charAt(i);
            if (c == '$'
                    && reference.region(i, command.length()).lookingAt()
                    && variables.lookUp(reference.group(1)).isPresent()) {
                String name = "HIVESH_VALUE_" + i;
                environment.put(name, variables.expand(reference.group()));
                String around = quote == '"' ? "" : "\"";
                String outside = quote == '\'' ? "'" : "";
                bound.append(outside)
                        .append(around)
                        .append("${")
                        .append(name)
                        .append('}')
                        .append(around)
                        .append(outside);
                i = reference.end() - 1;
            } else if (c == '\\' && quote != '\'' && i + 1 < command.length()) {
                bound.append(c).append(command.charAt(++i));
            } else {
                bound.append(c);
                if (c == quote || (quote == 0 && (c == '\'' || c == '"'))) {
                    quote = quote == 0 ? c : 0;
                }
            }
        }
        return bound.toString();
    }
}
