package hivesh.template;

import hivesh.sql.Lexer;
import hivesh.sql.Token;
import hivesh.sql.syntax.Call;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Node;
import hivesh.sql.syntax.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Writes out the condition that rejects NULL, the empty string and the word null. */
public final class CheckNull implements Template {
    private static final Set<String> RETURN_STRING = Set.of(
            "tok_string",
            "trim",
            "ltrim",
            "rtrim",
            "concat_ws",
            "get_json_object",
            "parse_url",
            "regexp_extract",
            "regexp_replace");
    private static final String NAME = "(?:[\\p{L}_][\\p{L}\\d_]*|`(?:[^`]|``)+`)";
    private static final Pattern COLUMN_LIST =
            Pattern.compile("N(?:\\.N)*+(?:\\s*,\\s*N(?:\\.N)*+)*+".replace("N", NAME));
    private static final Pattern BEFORE_CONDITION = Pattern.compile("(?i)|where|and|or|not|on|having|when|\\(");

    @Override
    public String name() {
        return "checkNull";
    }

    @Override
    public String usage() {
        return "[COLUMN]...";
    }

    @Override
    public String why() {
        return "Rejects NULL, '', 'null' and 'NULL' in plain SQL, is never NULL itself, and needs no jar";
    }

    @Override
    public boolean readsSql(List<String> arguments) {
        return arguments.isEmpty();
    }

    @Override
    public Rewrite apply(Request request) throws Declined {
        if (!request.arguments().isEmpty()) {
            List<String> operands =
                    request.arguments().stream().map(SqlText::expression).toList();
            return new Rewrite(List.of(Edit.insert(Math.max(0, request.cursor()), ofUnknownTypes(operands))), why());
        }
        List<Tree> trees;
        try {
            trees = request.trees();
        } catch (Declined halfTyped) {
            return new Rewrite(List.of(columnsAtCursor(request).orElseThrow(() -> halfTyped)), why());
        }
        List<Edit> edits = new ArrayList<>();
        for (Tree tree : trees) {
            edits.addAll(expandCalls(tree, request.facts()));
        }
        for (NullChain chain : edits.isEmpty() ? chainsAtCursor(trees, request) : List.<NullChain>of()) {
            edits.addAll(replace(chain, request.facts()));
        }
        if (edits.isEmpty()) {
            edits.add(columnsAtCursor(request)
                    .map(edit -> typed(edit, trees, request.facts()))
                    .orElseThrow(() -> new Declined(
                            "found no checkNull(...), no chain of NULL tests, and no columns where a condition fits")));
        }
        return new Rewrite(edits, why());
    }

    /** Puts the condition in place of the chain's first test, and removes the others. */
    public static List<Edit> replace(NullChain chain, Facts facts) throws Declined {
        return SqlText.replaceConjuncts(chain.members(), condition(chain.operand(), facts));
    }

    /** Whether the value is certainly a STRING. Numbers and CHAR compare with these literals in other ways. */
    public static boolean isString(Node value, Facts facts) {
        return value.is(Kind.STRING)
                || Call.of(value)
                        .filter(call -> RETURN_STRING.contains(call.name()))
                        .isPresent()
                || facts.column(value)
                        .filter(column -> column.field().type().equals("string"))
                        .isPresent();
    }

    private static List<Edit> expandCalls(Tree tree, Facts facts) throws Declined {
        List<Edit> edits = new ArrayList<>();
        for (Call call : tree.calls()) {
            boolean nested = call.node()
                    .ancestors()
                    .anyMatch(outer -> Call.of(outer, "checknull").isPresent());
            if (call.name().equals("checknull") && !nested) {
                Declined.when(call.arguments().isEmpty(), "checkNull needs at least one argument");
                SqlText.requireVisible(call.node());
                List<String> conditions = new ArrayList<>();
                for (Node argument : call.arguments()) {
                    conditions.add(condition(argument, facts));
                }
                edits.add(Edit.replace(call.node().span(), all(conditions)));
            }
        }
        return edits;
    }

    private static List<NullChain> chainsAtCursor(List<Tree> trees, Request request) {
        int cursor = request.cursor();
        List<NullChain> chains = trees.stream()
                .flatMap(tree -> NullChain.allIn(tree).stream())
                .filter(chain -> !chain.isCanonical())
                .toList();
        if (cursor == Request.NO_CURSOR) {
            return chains.stream().filter(chain -> !chain.excluded().isEmpty()).toList();
        }
        // The cursor may be past a closing semicolon or blank.
        int end = StringUtils.stripEnd(request.text().substring(0, cursor), "; \t\r\n")
                .length();
        return chains.stream()
                .filter(chain ->
                        chain.span().start() <= cursor && end <= chain.span().end())
                .limit(1)
                .toList();
    }

    /** Works on text alone, because {@code where a, b} does not parse. */
    private static Optional<Edit> columnsAtCursor(Request request) {
        String text = request.text();
        int cursor = request.cursor() == Request.NO_CURSOR ? text.length() : request.cursor();
        int end = StringUtils.stripEnd(text.substring(0, cursor), "; \t\r\n").length();
        String previous = "";
        for (Token token : Lexer.significant(text)) {
            Matcher list = COLUMN_LIST.matcher(text).region(token.start(), text.length());
            if (token.isName()
                    && token.start() <= cursor
                    && BEFORE_CONDITION.matcher(previous).matches()
                    && !BEFORE_CONDITION.matcher(token.text()).matches()
                    && list.lookingAt()
                    && end <= list.end()
                    && text.substring(list.end())
                            .matches("(?is)\\s*($|[;)].*|(and|or|then|group|order|limit|union|where)\\b.*)")) {
                List<String> operands = Pattern.compile("N(?:\\.N)*+".replace("N", NAME))
                        .matcher(list.group())
                        .results()
                        .map(column -> SqlText.expression(column.group()))
                        .toList();
                return Optional.of(new Edit(token.start(), list.end(), ofUnknownTypes(operands)));
            }
            previous = token.text();
        }
        return Optional.empty();
    }

    /** Drops the cast where the statement parses and shows that the lone column is a string. */
    private static Edit typed(Edit edit, List<Tree> trees, Facts facts) {
        return trees.stream()
                .flatMap(tree -> tree.root().walk())
                .filter(node ->
                        node.span().start() == edit.start() && node.span().end() == edit.end())
                .filter(node -> isString(node, facts))
                .findFirst()
                .map(column -> new Edit(edit.start(), edit.end(), condition(column.text(), true)))
                .orElse(edit);
    }

    private static String condition(Node value, Facts facts) throws Declined {
        Declined.when(
                Call.allIn(value).stream().anyMatch(Call::isNondeterministic),
                value.text() + " would be evaluated twice, with two results");
        return condition(SqlText.operand(value), isString(value, facts));
    }

    private static String condition(String operand, boolean isString) {
        String text = isString ? operand : "cast(" + operand + " as string)";
        return "(" + operand + " is not null and " + text + " not in ('', 'null', 'NULL'))";
    }

    private static String ofUnknownTypes(List<String> operands) {
        return all(operands.stream().map(operand -> condition(operand, false)).toList());
    }

    private static String all(List<String> conditions) {
        return conditions.size() == 1 ? conditions.get(0) : "(" + String.join(" and ", conditions) + ")";
    }
}
