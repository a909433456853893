package hivesh.advice;

import hivesh.sql.Lexer;
import hivesh.sql.Token;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Makes scripts for each template and safe fix to work on, among them some that it must decline. */
final class Generator {
    /** Text with every spelling of "no value", names that need backticks, and a partition with no rows. */
    static final String FIXTURE = """
            set hive.stats.column.autogather=false;
            set hive.compute.query.using.stats=false;
            create table t (id int, k string, `order` string, `名字` string, n decimal(5,2), ok boolean, tags string)
              partitioned by (pt string);
            insert into t partition (pt) values
              (1, 'a', 'x', '甲', 1.5, true, 'a,b', '1'), (2, 'a', '', 'null', 2, false, '', '1'),
              (3, null, 'null', '', null, null, null, '1'), (4, '', 'NULL', null, 0, true, 'null,', '1'),
              (5, 'null', null, '乙，丙', -1.25, false, 'b', '1'), (null, null, ' ', 'NULL', 2, true, 'a', '1'),
              (1, 'a', 'x', '甲', 1.5, true, 'a,b', '1'), (7, '07', 'Null', '甲', 7, null, '7', '2'),
              (8, 'NULL', 'y；z', ' ', null, true, 'x,,y', '2'), (9, 'b', 'x', null, 3, false, null, '2');
            alter table t add partition (pt='empty');
            create table u (uid int, k string, `select` string);
            insert into u values (1, 'a', 'p'), (2, 'a', null), (7, '7', 'null'), (null, null, 'q'), (4, '', ''),
              (5, 'null', 'r'), (5, 'null', 'r'), (6, 'c', 'NULL');
            create table seed as select 'old' a, 0L b;
            """;

    /** What does the rewriting: a template, or the safe fix of a rule. */
    enum Subject {
        BRANCHES("multi-insert", false),
        STACK("multi-insert", false),
        DISTRIBUTE("distribute-by-rand", false),
        CHECK_NULL("checkNull", false),
        COUNT_DISTINCT("count-distinct", false),
        SALT("salted-join", false),
        SCRATCH("hourly-scratch-table", false),
        PARTITION("rewrite-partition", false),
        CHAIN_FIX("null-check-chain", true),
        DISTINCT_FIX("single-reducer-distinct", true),
        STRAY_FIX("stray-text", true);

        final String id;
        final boolean isFix;

        Subject(String id, boolean isFix) {
            this.id = id;
            this.isFix = isFix;
        }
    }

    /**
     * @param setup runs before either version, and before the rewriting
     * @param meant gives the rows that the rewritten script must give
     */
    record Sample(String setup, String script, List<String> arguments, String meant, boolean ordered) {
        static Sample of(String script, String... arguments) {
            return new Sample("", script, List.of(arguments), script, false);
        }

        Sample inOrder(boolean wanted) {
            return new Sample(setup, script, arguments, meant, wanted);
        }
    }

    /** A FROM clause, with the WITH that it needs and the qualifier of the columns of {@code t}. */
    private record From(String with, String text, String q, List<String> moreStrings) {}

    private static final String DAY = "set hivevar:day=1;\n";

    private final Random random;

    Generator(long seed) {
        random = new Random(seed);
    }

    Sample next(Subject subject) {
        return switch (subject) {
            case BRANCHES -> branches();
            case STACK -> stack();
            case DISTRIBUTE -> distribute();
            case CHECK_NULL -> checkNull();
            case COUNT_DISTINCT, DISTINCT_FIX -> countDistinct();
            case SALT -> salt();
            case SCRATCH -> scratch();
            case PARTITION -> partition();
            case CHAIN_FIX -> chain();
            case STRAY_FIX -> stray();
        };
    }

    private Sample branches() {
        From from = from();
        String shared = maybe(condition(from, 0) + " and ");
        List<String> targets = new ArrayList<>(List.of("o0", "o1", "o2 partition (p='1')", "o2 partition (p='2')"));
        Collections.shuffle(targets, random);
        StringBuilder script = new StringBuilder(DAY);
        for (String target : targets.subList(0, 2 + random.nextInt(2))) {
            String where = random.nextInt(5) == 0 ? "" : " where " + shared + condition(from, 1);
            script.append(
                    from.with + insert() + target + " " + twoColumns(from, where) + ";" + pick("\n", " ", " -- 备注\n"));
        }
        return Sample.of(script.toString());
    }

    private Sample stack() {
        From from = from();
        String shared = maybe(condition(from, 0) + " and ");
        String target = pick("o0", "o1 (a, b)", "o2 partition (p='1')");
        String value = pick("sum(" + number(from) + ")", "max(" + from.q + "id)", "avg(" + from.q + "id) * 100", "");
        StringBuilder script = new StringBuilder(DAY);
        for (int i = 2 + random.nextInt(2); i > 0; i--) {
            String count = "count(" + pick("*", "1", string(from), "distinct " + string(from)) + ")";
            boolean mayOverwrite = script.length() == DAY.length() && !target.startsWith("o1");
            script.append(from.with + (mayOverwrite ? insert() : "insert into ") + target + " select '第" + i + "', "
                    + (value.isEmpty() ? count : value) + " from " + from.text + " where " + shared + condition(from, 1)
                    + ";\n");
        }
        return Sample.of(script.toString());
    }

    private Sample distribute() {
        From from = from();
        String reducers = "reducers=" + (2 + random.nextInt(2));
        String select = twoColumns(from, maybe(" where " + condition(from, 1)));
        return switch (random.nextInt(8)) {
            case 0 ->
                Sample.of(
                                "insert overwrite table o0 select k, id from (select k, id from t order by id, k limit 99) s",
                                reducers)
                        .inOrder(true);
            case 1 ->
                Sample.of(
                                "!with mapreduce.job.reduces=1 insert overwrite table o0 select k, id from t sort by id, k",
                                reducers)
                        .inOrder(true);
            case 2 ->
                Sample.of(DAY + from.with + insert() + "o2 partition (p) select " + string(from) + ", " + from.q
                        + "id, " + from.q + "pt" + maybe(" p") + " from " + from.text);
            case 3 ->
                Sample.of(DAY + from.with + insert() + "o0 " + select + " union all select k, uid from u", reducers);
            default -> Sample.of(DAY + from.with + insert() + "o0 " + select + pick(";", " -- 完\n;", ""), reducers);
        };
    }

    private Sample checkNull() {
        From from = from();
        List<String> values = Stream.generate(() -> pick(string(from), string(from), number(from), from.q + "ok"))
                .limit(1 + random.nextInt(2))
                .toList();
        String oracle = values.stream()
                .map(value -> "when cast(" + value + " as string) is null then false when cast(" + value
                        + " as string) rlike '^(null|NULL|)$' then false ")
                .collect(Collectors.joining("", "(case ", "else true end)"));
        String script = DAY + from.with + "select " + from.q + "id, "
                + pick(
                        "@ from " + from.text,
                        "not @ = false from " + from.text,
                        "1 from " + from.text + " where " + maybe("not ") + "@" + pick(" and ", " or ")
                                + condition(from, 0));
        String call = "checkNull(" + String.join(pick(", ", ", -- 和\n"), values) + ")";
        return new Sample("", script.replace("@", call), List.of(), script.replace("@", oracle), false);
    }

    private Sample countDistinct() {
        From from = from();
        List<String> items = new ArrayList<>(List.of("count(distinct " + string(from) + ")" + maybe(" `总数`")));
        for (int i = random.nextInt(4); i > 0; i--) {
            items.add(pick(
                    "count(distinct " + pick(string(from), number(from)) + ") * 2",
                    "count(*)",
                    "count(" + string(from) + ") k" + i,
                    "min(" + string(from) + ")",
                    "max(" + number(from) + ")",
                    "sum(" + maybe("distinct ") + number(from) + ")",
                    "'常量'"));
        }
        String select = "select " + String.join(", ", items) + " from " + from.text
                + maybe(" where " + condition(from, 1)) + maybe(" limit 1");
        return Sample.of(DAY + from.with + (random.nextInt(4) == 0 ? "select * from (" + select + ") `from`" : select));
    }

    private Sample salt() {
        From from = from();
        String b = pick("b", "`join`", "`右`", "salts");
        String right = pick(
                "u",
                "u",
                "(select * from u where uid < 7)",
                "(select k, max(uid) uid, min(`select`) `select` from u group by k)");
        String on = pick(
                        from.q + "k = " + b + ".k",
                        b + ".k = " + from.q + "k",
                        from.q + "id = " + b + ".uid",
                        from.q + "k = " + b + ".uid")
                + maybe(" and " + pick(b + ".uid > 1", from.q + "id < 5", from.q + "id <> " + b + ".uid"));
        String columns = from.q + "`order`, " + from.q + "id, " + b + ".`select`";
        String body = " from " + from.text + pick(" left join ", " join ", " left outer join ", " full join ") + right
                + " " + b + " on " + on + pick("", "", " where " + b + ".uid is null", " where " + condition(from, 0));
        String script = DAY + from.with + "select " + columns;
        String[] arguments = {"salts=" + (2 + random.nextInt(4)), "hot=" + pick("a", "7", "07", "5")};
        return switch (random.nextInt(3)) {
            case 0 ->
                Sample.of(script + body + " order by 1, 2 desc, 3", arguments).inOrder(true);
            case 1 -> Sample.of(script + ", count(*)" + body + " group by " + columns, arguments);
            default -> Sample.of(script + body, arguments);
        };
    }

    private Sample scratch() {
        From from = from();
        String name = pick("tmp", "`tmp`", "`table`");
        String script =
                DAY + "drop table if exists " + name + ";\ncreate table " + name + maybe(" stored as orc") + " as "
                        + from.with + "select " + string(from) + " a, " + from.q + "id from " + from.text + ";\n"
                        + pick(
                                "insert into o0 select " + name + ".a, id from " + name,
                                "with c as (select " + name + ".* from " + name + ") insert into o0 select * from c",
                                "select x.a from " + name + " x")
                        + ";\n";
        return random.nextBoolean() ? Sample.of(script) : Sample.of(script, "key=day");
    }

    private Sample partition() {
        String value = pick("1", "it''s 1", "a/b:c").replace("''", "\\'");
        String setup =
                "drop table if exists o3; create table o3 (`order` string, `名字` string, n decimal(5,2), tags array<string>)"
                        + " partitioned by (`date` string) stored as " + pick("orc", "parquet", "orc", "textfile")
                        + "; insert into o3 partition (`date`='" + value
                        + "') select `order`, `名字`, n, split(tags, ',') from t";
        return new Sample(setup, "", List.of("o3", "date='" + value + "'", "reducers=2"), "select * from o3", false);
    }

    private Sample chain() {
        From from = from();
        String value = pick(from.q + "k", from.q + "`名字`", "trim(" + from.q + "`order`)", string(from));
        List<String> tests = new ArrayList<>(List.of(
                value + " != ''",
                "'null' <> " + value,
                pick(value + " not in ('NULL')", "not " + value + " in ('NULL', '')")));
        tests.add(pick(value + " is not null", value + " is not null", condition(from, 0)));
        tests.add(pick(from.q + "ok", "(" + condition(from, 1) + ")", from.q + "id between 1 and 8"));
        Collections.shuffle(tests, random);
        String chain = String.join(pick(" and ", " AND -- 且\n "), tests);
        return Sample.of(DAY + from.with + "select " + from.q + "id, "
                + pick(
                        "1 from " + from.text + " where " + chain,
                        "1 from " + from.text + " where not (" + chain + ")",
                        "1 from " + from.text + " where " + chain + " or " + condition(from, 0),
                        chain + " from " + from.text));
    }

    private Sample stray() {
        From from = from();
        String meant = DAY + from.with + "select " + string(from) + ", '，；', " + number(from) + " from " + from.text
                + " where " + condition(from, 1);
        StringBuilder typed = new StringBuilder();
        for (Token token : Lexer.tokenize(meant)) {
            typed.append(
                    typed.length() < DAY.length() - 2 || random.nextInt(3) > 0
                            ? token.text()
                            : switch (token.text()) {
                                case "," -> pick("，", ", //甲，乙（丙）\n");
                                case "(" -> "（";
                                case ")" -> "）";
                                case "=" -> "＝";
                                case " " -> pick("\u00A0", "\u3000");
                                case ";" -> pick("；", ";//备注，备注", "; 备注，备注", "；//备注");
                                case "'a'", "'，；'" -> "‘" + StringUtils.unwrap(token.text(), '\'') + "’";
                                default -> token.text();
                            });
        }
        return new Sample("", typed + pick(";", "；", ";//完，了"), List.of(), meant, false);
    }

    private From from() {
        String alias = pick("t", "a", "`table`", "`表`");
        String q = alias + ".";
        String t = alias.equals("t") ? "t" : "t " + alias;
        return switch (random.nextInt(9)) {
            case 0 -> new From("", "(select * from t where id > 1 or id is null) " + alias, q, List.of());
            case 1 -> new From("with c as (select * from t where pt <> '2') ", "c " + alias, q, List.of());
            case 2 ->
                new From(
                        "",
                        t + pick(" join", " left join", " full join") + " u on " + q + "k = u.k",
                        q,
                        List.of("u.`select`"));
            case 3 ->
                new From(
                        "",
                        t + " lateral view " + maybe("outer ") + "explode(split(tags, ',')) x as tag",
                        q,
                        List.of("x.tag"));
            case 4 ->
                new From(
                        "",
                        "(select * from t where ok union all select * from t where pt = '2') " + alias,
                        q,
                        List.of());
            case 5 -> new From("", "(select * from t order by id desc limit 6) " + alias, q, List.of());
            default -> new From("", t, q, List.of());
        };
    }

    /** A string and a number, as the output tables have. */
    private String twoColumns(From from, String where) {
        String key = string(from);
        String rest = " from " + from.text + where;
        String id = from.q + "id";
        return switch (random.nextInt(8)) {
            case 0 -> "select " + key + " a, count(*)" + rest + " group by " + key + maybe(" having count(*) > 1");
            case 1 -> "select " + key + ", count(distinct " + string(from) + ")" + rest + " group by " + key;
            case 2 -> "select distinct " + key + ", " + id + rest;
            case 3 -> "select " + key + ", rank() over (partition by " + from.q + "k order by " + id + ")" + rest;
            case 4 -> "select max(" + key + "), " + pick("count(*)", "count(distinct " + id + ")") + rest;
            default -> "select " + key + maybe(" `key`") + ", " + number(from) + rest;
        };
    }

    private String condition(From from, int depth) {
        if (depth > 0 && random.nextBoolean()) {
            String both =
                    condition(from, depth - 1) + pick(" and ", " or ", " /* 或 */ or ") + condition(from, depth - 1);
            return pick(both, "(" + both + ")", "not (" + both + ")");
        }
        return pick(
                from.q + "pt = " + pick("'1'", "'${day}'", "${day}", "'2'", "'empty'"),
                string(from)
                        + pick(" is null", " is not null", " = 'a'", " <> 'x'", " in ('', 'null', 'b')", " like '%u%'"),
                number(from) + pick(" > 1", " <= 4", " between 2 and 8", " is null"),
                maybe("not ") + from.q + "ok");
    }

    private String string(From from) {
        List<String> columns = new ArrayList<>(List.of(from.q + "k", from.q + "`order`", from.q + "`名字`"));
        columns.addAll(from.moreStrings);
        String column = columns.get(random.nextInt(columns.size()));
        return pick(column, column, column, "trim(" + column + ")", "if(" + from.q + "ok, " + column + ", 'null')");
    }

    private String number(From from) {
        return from.q + pick("id", "id", "n", "id % 3");
    }

    private String insert() {
        return pick("insert into ", "insert overwrite table ");
    }

    private String maybe(String text) {
        return pick(text, "");
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
