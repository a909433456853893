package hivesh.sql.syntax;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.hive.ql.parse.HiveParser;

/** The kinds of node that hivesh tells apart, each with the token types that Hive's grammar gives it. */
public enum Kind {
    QUERY(HiveParser.TOK_QUERY),
    /** One SELECT with its clauses and destination. A multi-insert has several. */
    BODY(HiveParser.TOK_INSERT),
    OVERWRITE(HiveParser.TOK_DESTINATION),
    APPEND(HiveParser.TOK_INSERT_INTO),
    /** The columns that an INSERT INTO names, among other lists of bare names. */
    COLUMN_NAMES(HiveParser.TOK_TABCOLNAME),
    RESULT(HiveParser.TOK_TMP_FILE),
    DIRECTORY(HiveParser.TOK_DIR),
    IF_NOT_EXISTS(HiveParser.TOK_IFNOTEXISTS),
    PARTITION_SPEC(HiveParser.TOK_PARTSPEC),
    WITH(HiveParser.TOK_CTE),
    FROM(HiveParser.TOK_FROM),
    TABLE(HiveParser.TOK_TABREF),
    TABLE_NAME(HiveParser.TOK_TABNAME),
    SUBQUERY(HiveParser.TOK_SUBQUERY),
    SUBQUERY_EXPRESSION(HiveParser.TOK_SUBQUERY_EXPR),
    LATERAL_VIEW(HiveParser.TOK_LATERAL_VIEW, HiveParser.TOK_LATERAL_VIEW_OUTER),
    INNER_JOIN(HiveParser.TOK_JOIN, HiveParser.TOK_CROSSJOIN),
    LEFT_JOIN(HiveParser.TOK_LEFTOUTERJOIN),
    RIGHT_JOIN(HiveParser.TOK_RIGHTOUTERJOIN),
    FULL_JOIN(HiveParser.TOK_FULLOUTERJOIN),
    SEMI_JOIN(HiveParser.TOK_LEFTSEMIJOIN, HiveParser.TOK_LEFTANTISEMIJOIN),
    UNION_ALL(HiveParser.TOK_UNIONALL),
    SELECT(HiveParser.TOK_SELECT),
    SELECT_DISTINCT(HiveParser.TOK_SELECTDI),
    ITEM(HiveParser.TOK_SELEXPR),
    TRANSFORM(HiveParser.TOK_TRANSFORM),
    STAR(HiveParser.TOK_ALLCOLREF),
    /** The select list that the parser puts around a UNION, INTERSECT or EXCEPT. */
    SET_COLUMNS(HiveParser.TOK_SETCOLREF),

    WHERE(HiveParser.TOK_WHERE),
    GROUP_BY(
            HiveParser.TOK_GROUPBY,
            HiveParser.TOK_ROLLUP_GROUPBY,
            HiveParser.TOK_CUBE_GROUPBY,
            HiveParser.TOK_GROUPING_SETS),
    HAVING(HiveParser.TOK_HAVING),
    ORDER_BY(HiveParser.TOK_ORDERBY),
    SORT_BY(HiveParser.TOK_SORTBY),
    DISTRIBUTE_BY(HiveParser.TOK_DISTRIBUTEBY, HiveParser.TOK_CLUSTERBY),

    WINDOW(HiveParser.TOK_WINDOWSPEC),
    LIMIT(HiveParser.TOK_LIMIT),
    COLUMN(HiveParser.TOK_TABLE_OR_COL),
    DOT(HiveParser.DOT),
    NAME(HiveParser.Identifier),
    CALL(HiveParser.TOK_FUNCTION),
    CALL_DISTINCT(HiveParser.TOK_FUNCTIONDI),
    CALL_STAR(HiveParser.TOK_FUNCTIONSTAR),
    AND(HiveParser.KW_AND),
    OR(HiveParser.KW_OR),
    NOT(HiveParser.KW_NOT),
    EQUAL(HiveParser.EQUAL),
    NOT_EQUAL(HiveParser.NOTEQUAL),
    ORDERING(
            HiveParser.LESSTHAN, HiveParser.LESSTHANOREQUALTO, HiveParser.GREATERTHAN, HiveParser.GREATERTHANOREQUALTO),
    RLIKE(HiveParser.KW_RLIKE, HiveParser.KW_REGEXP),
    PLUS(HiveParser.PLUS),
    STRING(HiveParser.StringLiteral),
    NUMBER(HiveParser.Number, HiveParser.IntegralLiteral, HiveParser.NumberLiteral),
    NULL(HiveParser.TOK_NULL),
    CREATE_TABLE(HiveParser.TOK_CREATETABLE),
    CREATE_VIEW(HiveParser.TOK_CREATEVIEW, HiveParser.TOK_CREATE_MATERIALIZED_VIEW),
    DROP_TABLE(HiveParser.TOK_DROPTABLE, HiveParser.TOK_DROPVIEW),

    RENAME(HiveParser.TOK_ALTERTABLE_RENAME),
    TEMPORARY(HiveParser.KW_TEMPORARY),
    EXTERNAL(HiveParser.KW_EXTERNAL),
    LOCATION(HiveParser.TOK_TABLELOCATION),
    STORAGE_HANDLER(HiveParser.TOK_STORAGEHANDLER),
    COLUMN_LIST(HiveParser.TOK_TABCOLLIST),
    COLUMN_DEFINITION(HiveParser.TOK_TABCOL),
    PARTITIONED_BY(HiveParser.TOK_TABLEPARTCOLS, HiveParser.TOK_TABLEPARTCOLNAMES),
    BUCKETED_BY(HiveParser.TOK_ALTERTABLE_BUCKETS),
    /** UPDATE, DELETE or MERGE. */
    CHANGE_ROWS(HiveParser.TOK_UPDATE_TABLE, HiveParser.TOK_DELETE_FROM, HiveParser.TOK_MERGE),
    ASSIGNMENTS(HiveParser.TOK_SET_COLUMNS_CLAUSE),
    /** LOAD, IMPORT or TRUNCATE. */
    CHANGE_FILES(HiveParser.TOK_LOAD, HiveParser.TOK_IMPORT, HiveParser.TOK_TRUNCATETABLE),
    EXPORT(HiveParser.TOK_EXPORT),
    /** DESCRIBE, ANALYZE or SHOW CREATE TABLE. */
    INSPECT(HiveParser.TOK_DESCTABLE, HiveParser.TOK_ANALYZE, HiveParser.TOK_SHOW_CREATETABLE),
    EXPLAIN(HiveParser.TOK_EXPLAIN),
    USE(HiveParser.TOK_SWITCHDATABASE),
    OTHER;

    private static final Map<Integer, Kind> BY_TOKEN_TYPE = new HashMap<>();

    static {
        for (Kind kind : values()) {
            Arrays.stream(kind.tokenTypes).forEach(type -> BY_TOKEN_TYPE.put(type, kind));
        }
    }

    @SuppressWarnings("ImmutableEnumChecker") // Never leaves this class.
    private final int[] tokenTypes;

    Kind(int... tokenTypes) {
        this.tokenTypes = tokenTypes;
    }

    /** The grammar also keeps an operator's token as a bare word, as in {@code drop partition (day = 1)}. */
    static Kind of(int tokenType, int children) {
        Kind kind = BY_TOKEN_TYPE.getOrDefault(tokenType, OTHER);
        return switch (kind) {
            case EQUAL, NOT_EQUAL, ORDERING, RLIKE, DOT, AND, OR -> children == 2 ? kind : OTHER;
            case NOT, PLUS -> children > 0 ? kind : OTHER;
            default -> kind;
        };
    }

    public boolean isJoin() {
        return this == INNER_JOIN || this == LEFT_JOIN || this == RIGHT_JOIN || this == FULL_JOIN || this == SEMI_JOIN;
    }
}
