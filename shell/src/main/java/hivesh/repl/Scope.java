package hivesh.repl;

import hivesh.sql.Words;
import hivesh.sql.syntax.TableName;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The tables, CTEs and subqueries that a place in a half-typed statement can see. Works on tokens, since it will not parse. */
final class Scope {
    private static final int MAX_NESTING = 32;
    private static final Set<String> BEFORE_TABLE =
            Set.of("from", "join", "update", "table", "into", "using", "partitions", "describe", "desc", "formatted");
    private static final Set<String> END_OF_FROM = Set.of(
            "select", "where", "group", "order", "having", "sort", "cluster", "distribute", "lateral", "window", "set");
    private static final Set<String> SET_OPERATORS = Set.of("union", "intersect", "except");

    /** Something with columns: those that the statement itself names, and all those of some tables. */
    record Visible(String alias, List<String> columns, List<TableName> tables) {}

    private final Words words;
    private final int[] closers;
    private final Map<String, Visible> ctes = new LinkedHashMap<>();

    Scope(Words words) {
        this.words = words;
        closers = new int[words.size()];
        Deque<Integer> open = new ArrayDeque<>();
        for (int i = 0; i < words.size(); i++) {
            closers[i] = words.at(i).equals("(") ? words.size() : i;
            if (words.at(i).equals("(")) {
                open.push(i);
            } else if (words.at(i).equals(")") && !open.isEmpty()) {
                closers[open.pop()] = i;
            }
        }
        for (int i = 1; i < words.size(); i++) {
            if (isName(i) && words.at(i - 1).matches("with|,") && words.matches(i + 1, "as", "(")) {
                ctes.put(name(i), output(name(i), i + 3, closers[i + 2], 0));
            }
        }
    }

    List<String> cteNames() {
        return List.copyOf(ctes.keySet());
    }

    /** What the token at this index can refer to, innermost first. */
    List<Visible> at(int index) {
        List<Visible> visible = new ArrayList<>();
        for (int open = opener(index); open >= 0; open = opener(open)) {
            visible.addAll(branch(open + 1, closers[open], index));
            if (words.at(open - 1).matches("from|join|as") && words.at(open + 1).equals("select")) {
                return visible;
            }
        }
        visible.addAll(branch(0, words.size(), index));
        return visible;
    }

    /** The bracket that is open at this index, or -1. */
    int opener(int index) {
        int open = index - 1;
        while (open >= 0 && closers[open] < index) {
            open--;
        }
        return open;
    }

    /** Whether a table's name is what fits at this index. */
    boolean wantsTable(int index) {
        String before = words.at(index - 1);
        int open = opener(index);
        if (before.equals(",")) {
            boolean inFrom = false;
            for (int i = open + 1; i < index; i = closers[i] + 1) {
                inFrom = words.at(i).equals("from") || (inFrom && !END_OF_FROM.contains(words.at(i)));
            }
            return inFrom;
        }
        return introducesTable(index - 1)
                || (before.equals("exists") && words.at(0).equals("drop"))
                || (before.equals("view") && index == 2);
    }

    private boolean introducesTable(int index) {
        return BEFORE_TABLE.contains(words.at(index))
                && (index == 0 || !words.at(index).equals("desc"));
    }

    /** The relations of that side of a UNION which holds the index. */
    private List<Visible> branch(int from, int to, int index) {
        int start = from;
        for (int i = from; i < to; i = closers[i] + 1) {
            if (SET_OPERATORS.contains(words.at(i))) {
                if (i >= index) {
                    return relations(start, i, 0);
                }
                start = i;
            }
        }
        return relations(start, to, 0);
    }

    private List<Visible> relations(int from, int to, int depth) {
        List<Visible> found = new ArrayList<>();
        boolean inFrom = false;
        for (int i = from; i < to; i = closers[i] + 1) {
            inFrom = words.at(i).equals("from") || (inFrom && !END_OF_FROM.contains(words.at(i)));
            if (!introducesTable(i) && !(inFrom && words.at(i).equals(","))) {
                continue;
            }
            if (words.at(i + 1).equals("(")) {
                found.add(output(alias(closers[i + 1] + 1, ""), i + 2, closers[i + 1], depth + 1));
            } else if (isName(i + 1) && !introducesTable(i + 1)) {
                found.add(table(i + 1));
            }
        }
        return found;
    }

    private Visible table(int index) {
        boolean qualified = words.at(index + 1).equals(".") && isName(index + 2);
        TableName table = qualified ? new TableName(name(index), name(index + 2)) : new TableName("", name(index));
        String alias = alias(index + (qualified ? 3 : 1), table.table());
        Visible cte = qualified ? null : ctes.get(table.table());
        return cte == null
                ? new Visible(alias, List.of(), List.of(table))
                : new Visible(alias, cte.columns(), cte.tables());
    }

    /** The columns that the first SELECT in this range gives. */
    private Visible output(String alias, int from, int to, int depth) {
        List<String> columns = new ArrayList<>();
        List<TableName> tables = new ArrayList<>();
        List<Visible> inputs = depth < MAX_NESTING ? relations(from, to, depth) : List.of();
        boolean inList = false;
        for (int i = from; i <= to; i = i < to ? closers[i] + 1 : to + 1) {
            boolean last = i == to || words.at(i).equals("from");
            if (inList && (last || words.at(i).equals(","))) {
                String owner = words.at(i - 2).equals(".") && isName(i - 3) ? name(i - 3) : "";
                for (Visible input : words.at(i - 1).equals("*") ? inputs : List.<Visible>of()) {
                    if (owner.isEmpty() || owner.equals(input.alias())) {
                        columns.addAll(input.columns());
                        tables.addAll(input.tables());
                    }
                }
                if (isName(i - 1) && !words.at(i - 1).matches("end|null")) {
                    columns.add(name(i - 1));
                }
                if (last) {
                    break;
                }
            }
            inList |= words.at(i).equals("select");
        }
        return new Visible(
                alias,
                columns.stream().distinct().toList(),
                tables.stream().distinct().toList());
    }

    private String alias(int index, String otherwise) {
        int at = words.at(index).equals("as") ? index + 1 : index;
        return isName(at) ? name(at) : otherwise;
    }

    private boolean isName(int index) {
        return index >= 0
                && index < words.size()
                && words.tokens().get(index).isName()
                && !Keywords.CLAUSES.contains(words.at(index));
    }

    private String name(int index) {
        return words.tokens().get(index).name();
    }
}
