package hivesh.advice;

import hivesh.sql.Statement;
import hivesh.sql.syntax.Script;
import java.util.Map;
import java.util.function.Supplier;

/**
 * A statement to check.
 *
 * @param scoped the settings of its {@code !with}
 * @param script the script around it, which is split only if a rule asks
 */
public record Subject(Statement statement, Map<String, String> scoped, Context context, Supplier<Script> script) {}
