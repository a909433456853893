package hivesh.sql.syntax;

import hivesh.sql.Lexer;
import hivesh.sql.Statement;
import hivesh.sql.Token;
import hivesh.sql.Variables;
import hivesh.sql.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A parsed statement. Spans point into the source that the statement came from. */
public final class Tree {
    private static final Set<String> NOT_SQL = Set.of(
            "set", "reset", "dfs", "add", "list", "source", "reload", "compile", "crypto", "erasure", "llap", "quit",
            "exit");
    private static final Set<String> RESOURCES = Set.of("jar", "jars", "file", "files", "archive", "archives");

    private final Statement statement;
    private final Node root;
    private final Map<Kind, List<Node>> byKind = new EnumMap<>(Kind.class);

    private Tree(Statement statement, Node root) {
        this.statement = statement;
        this.root = root;
        root.walk()
                .forEach(node -> byKind.computeIfAbsent(node.kind(), kind -> new ArrayList<>())
                        .add(node));
    }

    public static Tree parse(Statement statement, Variables variables) throws SyntaxException {
        return new Tree(statement, new HiveGrammar(new ParserInput(statement.span(), variables), variables).parse());
    }

    /** False for SET, ADD JAR and the other commands that the server handles without its parser. */
    public static boolean isSql(Statement statement) {
        List<Token> first = Lexer.significant(statement.text(), 2);
        return !first.isEmpty()
                && !NOT_SQL.contains(first.getFirst().name())
                && !(first.getFirst().is("delete")
                        && first.size() == 2
                        && RESOURCES.contains(first.get(1).name()));
    }

    public Statement statement() {
        return statement;
    }

    public Node root() {
        return root;
    }

    public List<Node> all(Kind kind) {
        return Collections.unmodifiableList(byKind.getOrDefault(kind, List.of()));
    }

    public boolean has(Kind kind) {
        return byKind.containsKey(kind);
    }

    /** Every SELECT, at any depth. */
    public List<Select> selects() {
        return all(Kind.BODY).stream().map(Select::new).toList();
    }

    /** The SELECTs whose rows leave the statement: one, or several in a multi-insert. */
    public List<Select> outermost() {
        Optional<Node> query = root.is(Kind.CREATE_TABLE) ? root.child(Kind.QUERY) : Optional.of(root);
        return query.filter(node -> node.is(Kind.QUERY)).map(Select::allOf).orElse(List.of());
    }

    public List<Call> calls() {
        return Stream.of(Kind.CALL, Kind.CALL_DISTINCT, Kind.CALL_STAR)
                .flatMap(kind -> all(kind).stream())
                .map(Call::new)
                .toList();
    }

    public List<Join> joins() {
        return Arrays.stream(Kind.values())
                .filter(Kind::isJoin)
                .flatMap(kind -> all(kind).stream())
                .map(Join::new)
                .toList();
    }

    /** The tables and views that it reads, without the names that WITH defines. */
    public List<Relation> tablesRead() {
        return all(Kind.TABLE).stream()
                .filter(node -> !(node.isChildOf(Kind.CHANGE_ROWS) && root.child(0) == node))
                .map(Relation::new)
                .filter(relation -> relation.table().isPresent())
                .toList();
    }

    /** The tables whose rows it writes, or that it creates. */
    public List<TableName> tablesWritten() {
        return switch (root.kind()) {
            case QUERY ->
                targets().stream().flatMap(target -> target.table().stream()).toList();
            case CREATE_TABLE, CREATE_VIEW, CHANGE_ROWS, CHANGE_FILES ->
                subject().stream().toList();
            default -> List.of();
        };
    }

    /** Where its INSERT clauses write. */
    public List<Target> targets() {
        return outermost().stream().flatMap(select -> select.target().stream()).toList();
    }

    /** The first table that it names: the one that a DDL statement is about. */
    public Optional<TableName> subject() {
        return all(Kind.TABLE_NAME).stream().findFirst().map(Tree::tableName);
    }

    /** The tables whose columns may have other types after this ALTER; for a rename, both names. */
    public List<TableName> retyped() {
        if (!new Words(Lexer.significant(statement().text(), 1)).matches(0, "alter")) {
            return List.of();
        }
        Words words = Words.of(statement().text());
        boolean retypes = words.contains("change")
                || words.contains("replace", "columns")
                || words.contains("as")
                || !all(Kind.RENAME).isEmpty();
        return retypes ? all(Kind.TABLE_NAME).stream().map(Tree::tableName).toList() : List.of();
    }

    /** The name in a {@link Kind#TABLE_NAME} node. */
    public static TableName tableName(Node name) {
        return name.children().size() == 1
                ? TableName.ofDotted(name.child(0).token())
                : new TableName(name.child(0).token(), name.child(1).token());
    }
}
