package hivesh.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs the same statements through Beeline 4.2 and hivesh, for every format and type, and compares the bytes. */
final class ParityPart implements Part {
    private static final List<String> TEXT_FORMATS =
            List.of("table", "vertical", "csv2", "tsv2", "dsv", "csv", "tsv", "xmlattr", "xmlelements");
    private static final List<String> JSON_FORMATS = List.of("json", "jsonfile");

    /** Values to which none of the documented differences applies. */
    private static final String SCALARS = """
            select true b, -127Y ti, 32767S si, -2147483648 i, 9223372036854775807L bi, cast(0.1 as float) f, cast(1e10 as float) f2,
              1e-7D d, 123456789.125D d2, cast(0.0000001 as decimal(20,8)) small, cast(12345678901234567890.5 as decimal(38,10)) big,
              cast(100 as decimal(10,0)) whole, 'tea' s, '' empty, cast('ab' as char(4)) c, cast('ab' as varchar(4)) vc, date '0999-01-02' dt,
              timestamp '2026-01-01 00:00:00' ts, timestamp '1969-12-31 23:59:59.123456789' ts2,
              interval '1-2' year to month ym, interval '1 02:03:04.5' day to second ds""";

    private static final String NESTED =
            "select array(1, null) a, map('k', array(1.5)) m, named_struct('x', 'y', 'z', 2) st, create_union(0, 1, 'a') u";
    private static final String NULLS = "select null v, "
            + Stream.of("boolean", "int", "double", "decimal(5,2)", "string", "date", "timestamp", "binary")
                    .map(type -> "cast(null as " + type + ") null_" + type.substring(0, 3))
                    .collect(Collectors.joining(", "));
    private static final String ODD =
            "select cast('NaN' as double) nan, cast('-Infinity' as float) inf, cast('tea' as binary) bin";
    private static final String NEEDING_QUOTES = "select 'x,y|z' a, 'say \"hi\" & <go>' b, 'l1\\nl2\\tl3' c, '绿茶' d";
    private static final String MANY =
            "select id, category, amount, ts, device from events where pt = '20260517' limit 250";
    private static final String NONE = "select id from events where false";

    @Override
    public void run(Bench bench, Report report) throws Exception {
        Client hivesh = bench.hivesh();
        Client beeline = bench.beeline4(bench.address().url());
        Comparison same = (work, flags, formats, queries) -> {
            List<String> arguments = new ArrayList<>(
                    List.of(("--silent=true --maxWidth=1000 " + flags).strip().split(" ")));
            for (String format : formats) {
                arguments.addAll(List.of("-e", "!outputformat " + format));
                Arrays.stream(queries).forEach(query -> arguments.addAll(List.of("-e", query.replace('\n', ' '))));
            }
            hivesh.run(arguments.toArray(String[]::new));
            beeline.run(arguments.toArray(String[]::new));
            for (Client client : List.of(hivesh, beeline)) {
                Files.copy(
                        client.output(),
                        Path.of(client.output() + "." + work.replaceAll("\\W+", "-")),
                        StandardCopyOption.REPLACE_EXISTING);
            }
            report.sameBytes("Parity: " + work, hivesh.output(), beeline.name(), beeline.output());
        };
        same.compare("every type in the text formats", "", TEXT_FORMATS, SCALARS, NULLS, ODD, MANY, NONE);
        // One result a run, since Beeline puts a blank before each JSON document after its first.
        same.compare("every scalar in JSON", "", JSON_FORMATS, SCALARS);
        same.compare("no rows in JSON", "", JSON_FORMATS, NONE);
        same.compare(
                "nested types",
                "",
                List.of("table", "vertical", "tsv2", "dsv", "csv", "tsv", "json", "jsonfile"),
                NESTED);
        same.compare(
                "NULL as empty, no header, another delimiter",
                "--nullemptystring=true --showHeader=false --delimiterForDSV=#",
                TEXT_FORMATS,
                NULLS,
                MANY);
        same.compare(
                "numberFormat, Base64, escapeCRLF",
                "--numberFormat=#0.00 --convertBinaryArrayToString=false --escapeCRLF=true",
                List.of("table", "tsv2"),
                SCALARS,
                ODD,
                "select 'a\\r\\nb' s");
        same.compare(
                "table widths",
                "--truncateTable=true --maxWidth=60 --maxColumnWidth=8 --headerInterval=7 --incrementalBufferRows=20",
                List.of("table"),
                SCALARS,
                MANY);
        same.compare("metadata commands", "", List.of("csv"), "!tables categories", "!columns categories", "!typeinfo");
        // Beeline passes over a flag that it does not know.
        same.compare(
                "`--quote=never`",
                "--quote=never",
                List.of("csv2", "tsv2", "dsv", "xmlattr", "xmlelements"),
                NEEDING_QUOTES,
                NESTED);
    }

    private interface Comparison {
        void compare(String work, String flags, List<String> formats, String... queries)
                throws IOException, InterruptedException;
    }
}
