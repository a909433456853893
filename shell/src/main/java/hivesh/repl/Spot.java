package hivesh.repl;

import hivesh.advice.KnownSettings;
import hivesh.advice.Rule;
import hivesh.advice.Rules;
import hivesh.config.Setting;
import hivesh.sql.Lexer;
import hivesh.sql.Token;
import hivesh.sql.TokenKind;
import hivesh.sql.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The first step of completion: from text and cursor to what fits there.
 *
 * @param word what has been typed of it, which a candidate replaces
 * @param call the function whose brackets hold the cursor, or empty
 */
record Spot(Slot slot, String word, String call) {
    private static final Slot NOTHING = new Slot.OneOf(List.of());
    private static final Pattern SET = Pattern.compile("(?i)(?:re)?set\\s+([^\\s=]*)(?:\\s*=\\s*(\\S*))?");
    private static final Pattern FILE_STATEMENT = Pattern.compile("(?i)(source|add\\s+(jar|file|archive)s?)\\s.*");

    private Spot(Slot slot, String word) {
        this(slot, word, "");
    }

    static Spot at(String text, int cursor, String terminator) {
        List<Token> statement = new ArrayList<>();
        for (Lexer lexer = new Lexer(text, 0, terminator); lexer.hasNext(); ) {
            Token token = lexer.next();
            boolean holdsCursor = token.start() < cursor && cursor <= token.end();
            if (holdsCursor && token.isComment()) {
                return new Spot(NOTHING, "");
            } else if (holdsCursor && (token.kind() == TokenKind.COMMAND || token.kind() == TokenKind.COMMAND_PREFIX)) {
                return inCommand(text.substring(token.start(), cursor));
            } else if (token.kind() == TokenKind.TERMINATOR || token.kind() == TokenKind.COMMAND) {
                if (token.start() >= cursor) {
                    break;
                }
                statement.clear();
            } else if (token.isSignificant() && token.kind() != TokenKind.COMMAND_PREFIX) {
                statement.add(token);
            }
        }
        int start =
                statement.isEmpty() ? cursor : Math.min(cursor, statement.get(0).start());
        return outsideSql(text.substring(start, cursor)).orElseGet(() -> inSql(new Words(statement), text, cursor));
    }

    private static Spot inCommand(String typed) {
        List<String> words = List.of(typed.split("\\s+", -1));
        String word = words.getLast();
        Slot slot = words.size() == 1
                ? Slot.Listed.COMMANDS
                : switch (words.get(0)) {
                    case "!set" ->
                        words.size() > 2
                                ? choices(words.get(1))
                                : new Slot.OneOf(Setting.all().stream()
                                        .filter(setting -> !setting.help().isEmpty())
                                        .map(Setting::name)
                                        .toList());
                    case "!last" -> choices(Setting.OUTPUT_FORMAT.name());
                    case "!help" -> Slot.Listed.COMMANDS;
                    case "!template" -> words.size() == 2 ? Slot.Listed.TEMPLATES : NOTHING;
                    case "!why" ->
                        new Slot.OneOf(Rules.ALL.stream().map(Rule::id).toList());
                    case "!doctor", "!describe", "!columns" ->
                        new Slot.Tables(word.substring(0, Math.max(0, word.indexOf('.'))), List.of());
                    default -> Slot.Listed.PATHS;
                };
        return new Spot(slot, slot instanceof Slot.Tables ? word.substring(word.indexOf('.') + 1) : word);
    }

    private static Slot choices(String setting) {
        return Setting.find(setting)
                .<Slot>map(found -> new Slot.OneOf(found.type().choices()))
                .orElse(NOTHING);
    }

    private static Optional<Spot> outsideSql(String typed) {
        int variable = typed.lastIndexOf("${");
        Matcher set = SET.matcher(typed);
        if (variable >= 0 && typed.substring(variable + 2).matches("[\\w:.]*")) {
            return Optional.of(new Spot(Slot.Listed.VARIABLES, typed.substring(variable + 2)));
        } else if (set.matches()) {
            return Optional.of(
                    set.group(2) == null
                            ? new Spot(Slot.Listed.HIVE_SETTINGS, set.group(1))
                            : new Spot(new Slot.OneOf(valuesOf(set.group(1))), set.group(2)));
        } else if (FILE_STATEMENT.matcher(typed).matches()) {
            return Optional.of(new Spot(Slot.Listed.PATHS, typed.substring(typed.lastIndexOf(' ') + 1)));
        }
        return Optional.empty();
    }

    private static List<String> valuesOf(String key) {
        return KnownSettings.expectedInsteadOf(key, "?")
                .filter(expected -> expected.matches("\\w+ or \\w+"))
                .map(expected -> List.of(expected.split(" or ")))
                .orElse(List.of());
    }

    private static Spot inSql(Words words, String text, int cursor) {
        int index = (int)
                words.tokens().stream().filter(token -> token.start() < cursor).count();
        String word = "";
        if (index > 0) {
            Token last = words.tokens().get(index - 1);
            boolean inString = last.kind() == TokenKind.STRING && (cursor < last.end() || !last.closed());
            if (inString || (cursor <= last.end() && (last.isName() || last.kind() == TokenKind.NUMBER))) {
                index--;
                word = text.substring(last.start(), cursor);
            }
            if (inString
                    && words.at(index - 1).matches("inpath|directory")
                    && words.at(index - 2).equals("local")) {
                return new Spot(Slot.Listed.PATHS, word.substring(1));
            }
        }
        Scope scope = new Scope(words);
        int open = scope.opener(index);
        String call = open > 0 && words.kindAt(open - 1) == TokenKind.WORD ? words.at(open - 1) : "";
        return new Spot(slot(words, index, word, scope), word, call);
    }

    private static Slot slot(Words words, int index, String word, Scope scope) {
        String before = words.at(index - 1);
        String name = index > 1 ? words.tokens().get(index - 2).name() : "";
        if (word.startsWith("'") || (word.isEmpty() && before.equals("="))) {
            int open = scope.opener(index);
            boolean inList = open > 1 && words.at(open - 1).equals("in");
            return new Slot.PartitionValues(
                    scope.at(index), inList ? words.tokens().get(open - 2).name() : name);
        } else if (index == 0) {
            return new Slot.OneOf(Keywords.FIRST);
        } else if (before.equals(".")) {
            return scope.wantsTable(index - 2)
                    ? new Slot.Tables(name, List.of())
                    : new Slot.Columns(
                            scope.at(index).stream()
                                    .filter(relation -> relation.alias().equals(name))
                                    .limit(1)
                                    .toList(),
                            true);
        } else if (before.matches("use|database|schema") || (words.matches(0, "show", "tables") && index == 3)) {
            return Slot.Listed.DATABASES;
        } else if (scope.wantsTable(index)) {
            return new Slot.Tables("", scope.cteNames());
        }
        boolean afterValue =
                before.equals(")") || (words.kindAt(index - 1) != TokenKind.SYMBOL && !Keywords.contains(before));
        boolean afterStar = before.equals("*") && name.matches("select|,|\\.");
        boolean afterVerb = index == 1 && !before.matches("select|\\(");
        return afterValue || afterStar || afterVerb
                ? new Slot.OneOf(Keywords.ALL)
                : new Slot.Columns(scope.at(index), false);
    }
}
