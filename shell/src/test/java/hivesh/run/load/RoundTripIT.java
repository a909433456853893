package hivesh.run.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hivesh.config.Choices.OutputFormat;
import hivesh.testing.Hivesh;
import hivesh.testing.TestServer;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Awkward text goes into each kind of table and out through each format. {@code -Dhivesh.test.seed} picks other values,
 * and {@code -Dhivesh.test.count} adds that many imports, for each kind of table, of values that it may have to refuse.
 */
@Tag("slow")
class RoundTripIT {
    private static final long SEED = Long.getLong("hivesh.test.seed", 1);
    private static final int RISKY_IMPORTS = Integer.getInteger("hivesh.test.count", 0);
    private static final TestServer SERVER = TestServer.shared();
    private static final String SERDE = "row format serde 'org.apache.hadoop.hive.serde2.";
    private static final List<String> PIECES = List.of(
            "",
            " ",
            "a",
            "007",
            "NULL",
            "\\N",
            "C:\\temp",
            "\\",
            "\\u0001",
            "\\x41",
            "\"",
            "'",
            ",",
            ";",
            "||",
            "|",
            "\t",
            "\n",
            "\r\n",
            "\r",
            "\0",
            "\1",
            "\2n",
            "\3",
            "\177",
            "\u0085",
            "\u2028",
            "\u00A0",
            "汽车",
            "😀",
            "\uFFFD",
            "=1+1",
            "-5",
            "@SUM(A1)",
            "${env:HOME}",
            "%41",
            "a=b/c",
            "<&>]]>",
            "<br>",
            "*_`",
            "{\"a\":1}",
            "_x0041_",
            "--",
            "#");

    /** {@code holds} are the values that it must not refuse. */
    private record Storage(String name, String definition, Predicate<String> holds) {
        static Storage of(String name, String clause, Predicate<String> holds) {
            return new Storage(name, "(id int, s string, t string) " + clause, holds);
        }
    }

    private static final List<Storage> STORAGES = List.of(
            Storage.of("orc", "stored as orc", _ -> true),
            Storage.of("parquet", "stored as parquet", _ -> true),
            Storage.of("avro", "stored as avro", _ -> true),
            Storage.of("rcfile", "stored as rcfile", _ -> true),
            Storage.of("sequence", "stored as sequencefile", without("\1").and(not("\\N"))),
            Storage.of("text", "stored as textfile", without("\1\r\n").and(not("\\N"))),
            Storage.of(
                    "escaped",
                    "row format delimited fields terminated by ' ' escaped by '\\\\' null defined as '007'",
                    without("\r\n").and(not("007"))),
            Storage.of("opencsv", SERDE + "OpenCSVSerde'", without("\\\r\n\0")),
            Storage.of(
                    "multi",
                    SERDE + "MultiDelimitSerDe' with serdeproperties ('field.delim'='||')",
                    without("|\1\r\n").and(not("\\N"))),
            Storage.of("json", SERDE + "JsonSerDe'", _ -> true),
            new Storage(
                    "parted",
                    "(id int, s varchar(99)) partitioned by (t string) stored as orc",
                    value -> value.matches("(?s)\\P{Cc}*[^\\p{Cc} ]")));

    private record Attempt(String table, List<String> values, boolean mayRefuse) {}

    private final Random random = new Random(SEED);
    private final Hivesh hivesh = Hivesh.connected().withTimeout(Duration.ofMinutes(3L + 2L * RISKY_IMPORTS));

    @BeforeAll
    static void createDatabase() {
        SERVER.createDatabase("trips");
    }

    @Test
    void aValueReadsBackEqualOrLeavesTheTableUntouched() throws IOException {
        List<Attempt> attempts = new ArrayList<>();
        StringBuilder script = new StringBuilder();
        for (Storage storage : STORAGES) {
            for (int round = 0; round <= RISKY_IMPORTS; round++) {
                List<String> values = round == 0
                        ? awkward().stream().filter(storage.holds()).toList()
                        : awkward().subList(0, 3);
                Attempt attempt = new Attempt("trips." + storage.name() + round, values, round > 0);
                attempts.add(attempt);
                hivesh.write(attempt.table() + ".csv", csv(values));
                script.append("create table %s %s;\n!import %1$s.csv %1$s\n"
                        .formatted(attempt.table(), storage.definition()));
            }
        }

        String said =
                hivesh.run("--force", "--advice=off", "-e", script.toString()).err();

        SoftAssertions.assertSoftly(softly -> attempts.forEach(attempt -> {
            boolean refused = attempt.mayRefuse() && !said.contains(" into " + attempt.table() + ".\n");
            softly.assertThat(SERVER.sql("select id, hex(s), hex(t) from " + attempt.table()))
                    .as("%s with seed %d; %s", attempt.table(), SEED, said)
                    .containsExactlyInAnyOrderElementsOf(refused ? List.of() : inHex(attempt.values()));
        }));
    }

    @Test
    void everyFormatGivesTheValuesBack() throws Exception {
        List<String> values = awkward();
        hivesh.write("in.csv", csv(values));
        List<String> files = List.of("csv", "tsv", "jsonl", "md", "xlsx");
        StringBuilder script = new StringBuilder("!import in.csv trips.source\n");
        for (String file : files) {
            script.append("!export out." + file + " --exact select s from trips.source;\n");
        }
        script.append("!import out.csv trips.csv_again\n!import out.tsv trips.tsv_again\n");
        for (OutputFormat format : OutputFormat.values()) {
            script.append("!set outputformat " + format + "\nselect id, s from trips.source;\n!sh echo NEXT FORMAT\n");
        }

        Hivesh.Result result = hivesh.run("--advice=off", "-e", script.toString());

        assertThat(result.exitCode()).as(result.err()).isZero();
        String[] printed = result.out().split("NEXT FORMAT\n");
        for (OutputFormat format : OutputFormat.values()) {
            ReadBack.assertPrinted(format, printed[format.ordinal()], values);
        }
        for (String file : files) {
            assertThat(ReadBack.exported(file, hivesh.home().resolve("out." + file)))
                    .as(file)
                    .isEqualTo(values);
        }
        for (String again : List.of("csv_again", "tsv_again")) {
            assertThat(SERVER.sql("select hex(s) from trips." + again))
                    .isEqualTo(values.stream().map(RoundTripIT::hex).toList());
        }
    }

    /** Each piece alone, and some joined. */
    private List<String> awkward() {
        List<String> values = new ArrayList<>(PIECES);
        Stream.generate(() -> random.ints(2 + random.nextInt(3), 0, PIECES.size())
                        .mapToObj(PIECES::get)
                        .collect(Collectors.joining()))
                .limit(20)
                .forEach(values::add);
        Collections.shuffle(values, random);
        return values;
    }

    private static String csv(List<String> values) {
        return IntStream.range(0, values.size())
                .mapToObj(id -> id + (",\"" + values.get(id).replace("\"", "\"\"") + "\"").repeat(2) + "\n")
                .collect(Collectors.joining("", "id,s,t\n", ""));
    }

    private static List<String> inHex(List<String> values) {
        return IntStream.range(0, values.size())
                .mapToObj(id -> id + ("\t" + hex(values.get(id))).repeat(2))
                .toList();
    }

    private static String hex(String value) {
        return HexFormat.of().withUpperCase().formatHex(value.getBytes(UTF_8));
    }

    private static Predicate<String> without(String characters) {
        return value -> StringUtils.containsNone(value, characters);
    }

    private static Predicate<String> not(String marker) {
        return value -> !value.equals(marker);
    }
}
