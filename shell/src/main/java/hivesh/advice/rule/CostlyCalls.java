package hivesh.advice.rule;

import hivesh.advice.Resources;
import hivesh.sql.Lexer;
import hivesh.sql.Token;
import hivesh.sql.syntax.Call;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tells which of a statement's calls take much CPU for each row, and finds them in the plan. */
final class CostlyCalls {
    private static final Set<String> BUILT_IN = Resources.lines("functions.txt").collect(Collectors.toSet());
    /** What Hive's grammar spells as calls, though they are syntax. */
    private static final Pattern SYNTAX =
            Pattern.compile("tok_.*|is(not)?(null|true|false|unknown)|internal_.*|floor_.*|checknull|\\W.*");

    private CostlyCalls() {}

    static boolean isRegexOrUsers(Call call) {
        return call.name().startsWith("regexp_")
                || (!BUILT_IN.contains(call.name())
                        && !SYNTAX.matcher(call.name()).matches());
    }

    static boolean parsesDocuments(Call call) {
        return call.name().matches("get_json_object|xpath.*");
    }

    /** Each use of the function in an expression of a plan, with its arguments. */
    static List<String> uses(String function, String expression) {
        List<Token> tokens = Lexer.significant("(" + expression);
        List<String> uses = new ArrayList<>();
        for (int i = 0; i + 1 < tokens.size(); i++) {
            if (tokens.get(i).is(function) && tokens.get(i + 1).is("(")) {
                int end = i + 1;
                for (int depth = 1; depth > 0 && end + 1 < tokens.size(); ) {
                    end++;
                    depth += tokens.get(end).is("(") ? 1 : tokens.get(end).is(")") ? -1 : 0;
                }
                uses.add(expression.substring(
                        tokens.get(i).start() - 1, tokens.get(end).end() - 1));
            }
        }
        return uses;
    }
}
