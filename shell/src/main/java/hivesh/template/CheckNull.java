package hivesh.template;

import hivesh.sql.Lexer;
import hivesh.sql.Token;
import hivesh.sql.Words;
import hivesh.sql.syntax.Call;
import hivesh.sql.syntax.Kind;
import hivesh.sql.syntax.Node;
import hivesh.sql.syntax.Script;
import hivesh.sql.syntax.Tree;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Writes out the condition that rejects NULL, the empty string and the word null. */
public final class CheckNull extends Template {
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
    private static final Set<Kind> SEE_ALIASES =
            EnumSet.of(Kind.HAVING, Kind.ORDER_BY, Kind.SORT_BY, Kind.DISTRIBUTE_BY);
    private static final String NAME = "(?:[\\p{L}_][\\p{L}\\d_]*|`(?:[^`]++|``)++`)";
    private static final Pattern COLUMN_LIST =
            Pattern.compile("N(?:\\.N)*+(?:\\s*,\\s*N(?:\\.N)*+)*+".replace("N", NAME));
    private static final Pattern BEFORE_CONDITION = Pattern.compile("(?i)|where|and|or|not|on|having|when|\\(");
    private static final Pattern NO_COLUMN = Pattern.compile("(?i)null|true|false|unknown");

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
    Rewrite propose(Request request) throws Declined {
        if (!request.arguments().isEmpty()) {
            List<String> operands =
                    request.arguments().stream().map(SqlText::expression).toList();
            return inPlace(Edit.insert(Math.max(0, request.cursor()), ofUnknownTypes(operands)), request);
        }
        Script script;
        try {
            script = request.script();
        } catch (Declined halfTyped) {
            return inPlace(columnsAtCursor(request).orElseThrow(() -> halfTyped), request);
        }
        ScriptFacts facts = new ScriptFacts(script, request.facts());
        List<Edit> edits = new ArrayList<>();
        for (Tree tree : script.trees()) {
            Declined.when(
                    Words.of(tree.statement().text()).matches(0, "create", "temporary", "macro", "checkNull"),
                    "the script has a checkNull of its own");
            edits.addAll(expandCalls(tree, facts.at(tree)));
        }
        return edits.isEmpty() ? chainsOrColumn(script, facts, request) : new Rewrite(edits, why());
    }

    private Rewrite inPlace(Edit condition, Request request) {
        return new Rewrite(
                List.of(condition),
                why(),
                request.text().substring(0, condition.start()).isBlank());
    }

    private Rewrite chainsOrColumn(Script script, ScriptFacts facts, Request request) throws Declined {
        List<Edit> edits = new ArrayList<>();
        boolean completes = false;
        Predicate<NullChain> chosen = chosenChains(request);
        for (Tree tree : script.trees()) {
            for (NullChain chain : NullChain.allIn(tree).stream().filter(chosen).toList()) {
                if (edits.isEmpty() || request.cursor() == Request.NO_CURSOR) {
                    edits.addAll(replace(chain, facts.at(tree)));
                    completes |= !isSameAsCondition(chain, facts.at(tree));
                }
            }
        }
        if (!edits.isEmpty()) {
            return new Rewrite(
                    edits,
                    completes
                            ? "The tests now reject each of NULL, '', 'null' and 'NULL', so other rows may pass"
                            : why());
        }
        return columnsAtCursor(request)
                .flatMap(edit -> loneColumn(edit, script, facts))
                .map(edit -> new Rewrite(List.of(edit), why()))
                .orElseThrow(() -> new Declined(
                        "found no checkNull(...), no chain of NULL tests, and no columns where a condition fits"));
    }

    /** Whether the condition that replaces the chain gives the same for every row. */
    public static boolean isSameAsCondition(NullChain chain, Facts facts) {
        return chain.isComplete() && isString(chain.operand(), facts);
    }

    /** Puts the condition in place of the chain's first test, and removes the others. */
    public static List<Edit> replace(NullChain chain, Facts facts) throws Declined {
        return SqlText.replaceConjuncts(chain.members(), condition(chain.operand(), facts));
    }

    /** Whether the value is certainly a STRING. Numbers and CHAR compare with these literals in other ways. */
    private static boolean isString(Node value, Facts facts) {
        return value.is(Kind.STRING)
                || Call.of(value)
                        .filter(call -> RETURN_STRING.contains(call.name()))
                        .isPresent()
                || storedType(value, facts).filter("string"::equals).isPresent();
    }

    /** After the select list, a name may be an alias of anything. */
    private static Optional<String> storedType(Node value, Facts facts) {
        boolean mayBeAlias = value.ancestors()
                .takeWhile(outer -> !outer.is(Kind.BODY))
                .anyMatch(outer -> SEE_ALIASES.contains(outer.kind()));
        return facts.column(value)
                .filter(_ -> !mayBeAlias)
                .map(column -> column.field().type());
    }

    private static List<Edit> expandCalls(Tree tree, Facts facts) throws Declined {
        List<Edit> edits = new ArrayList<>();
        for (Call call : tree.calls()) {
            if (call.name().equals("checknull")) {
                Declined.when(
                        call.node()
                                .ancestors()
                                .anyMatch(outer -> Call.of(outer, "checknull").isPresent()),
                        "one checkNull stands inside another");
                Declined.when(call.arguments().isEmpty(), "checkNull needs at least one argument");
                Unknowns.requireVisible(call.node());
                List<String> conditions = new ArrayList<>();
                for (Node argument : call.arguments()) {
                    conditions.add(condition(argument, facts));
                }
                edits.add(Edit.replace(call.node().span(), all(conditions)));
            }
        }
        return edits;
    }

    /** With no cursor to point at it, a lone {@code a != ''} is an ordinary test. */
    private static Predicate<NullChain> chosenChains(Request request) {
        int cursor = request.cursor();
        if (cursor == Request.NO_CURSOR) {
            return chain -> !chain.isCanonical()
                    && !chain.excluded().isEmpty()
                    && (chain.members().size() > 1 || !chain.excluded().equals(Set.of("")));
        }
        int end = endBefore(request.text(), cursor);
        return chain -> !chain.isCanonical()
                && chain.span().start() <= cursor
                && end <= chain.span().end();
    }

    /** The cursor may be past a closing semicolon or blank. */
    private static int endBefore(String text, int cursor) {
        return StringUtils.stripEnd(text.substring(0, cursor), "; \t\r\n").length();
    }

    /** Works on text alone, because {@code where a, b} does not parse. */
    private static Optional<Edit> columnsAtCursor(Request request) {
        String text = request.text();
        int cursor = request.cursor() == Request.NO_CURSOR ? text.length() : request.cursor();
        int end = endBefore(text, cursor);
        String previous = "";
        for (Token token : Lexer.significant(text)) {
            Matcher list = COLUMN_LIST.matcher(text).region(token.start(), text.length());
            if (token.isName()
                    && token.start() <= cursor
                    && BEFORE_CONDITION.matcher(previous).matches()
                    && !BEFORE_CONDITION.matcher(token.text()).matches()
                    && !NO_COLUMN.matcher(token.text()).matches()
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

    /** In text that parses, a name is a condition already, unless it is known to be no BOOLEAN. */
    private static Optional<Edit> loneColumn(Edit edit, Script script, ScriptFacts facts) {
        for (Tree tree : script.trees()) {
            Optional<Node> column = tree.root()
                    .walk()
                    .filter(node ->
                            node.span().start() == edit.start() && node.span().end() == edit.end())
                    .filter(node ->
                            node.parent().filter(CheckNull::takesCondition).isPresent())
                    .findFirst();
            if (column.isPresent()) {
                return storedType(column.get(), facts.at(tree))
                        .filter(type -> !type.equals("boolean"))
                        .map(type -> new Edit(
                                edit.start(), edit.end(), condition(column.get().text(), type.equals("string"))));
            }
        }
        return Optional.empty();
    }

    private static boolean takesCondition(Node node) {
        return switch (node.kind()) {
            case WHERE, AND, OR, NOT -> true;
            default -> node.kind().isJoin();
        };
    }

    private static String condition(Node value, Facts facts) throws Declined {
        Declined.when(
                Call.allIn(value).stream().anyMatch(Call::isNondeterministic),
                () -> value.text() + " would be evaluated twice, with two results");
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
        return conditions.size() == 1 ? conditions.getFirst() : "(" + String.join(" and ", conditions) + ")";
    }
}
