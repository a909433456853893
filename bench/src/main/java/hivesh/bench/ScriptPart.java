package hivesh.bench;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Scripts of many small statements, and of much text. */
final class ScriptPart implements Part {
    private static final String COMMENT = "-- " + "it's a note; ".repeat(6) + "\n";

    @Override
    public void run(Bench bench, Report report) throws Exception {
        Client hivesh = bench.hivesh().with(List.of("--silent=true", "--outputformat=tsv2"));
        Path small = Files.write(
                bench.work().resolve("small.sql"),
                IntStream.range(0, 200).mapToObj(n -> "select " + n + ";").toList());
        Client bare = bench.bare(bench.address().url());
        bare.warmUp(1, "-f", small.toString());
        Race race = Race.of(hivesh, List.of(bare), 3, "-f", small.toString());
        report.within(
                "200 small statements",
                "s",
                race.hivesh().wall(),
                bare.name(),
                requireNonNull(race.peers().get(bare)).wall(),
                1.05);

        // Mostly comments, so that the time is the client's.
        List<Cost> costs = new ArrayList<>();
        for (int megabytes : List.of(5, 50)) {
            String piece = "select\n" + COMMENT.repeat(1_000_000 / COMMENT.length()) + "1;\n";
            costs.add(hivesh.run(
                    "-f",
                    Files.writeString(bench.work().resolve("large.sql"), piece.repeat(megabytes))
                            .toString()));
        }
        report.scales("A 50 MB script", costs.get(0), costs.get(1));
    }
}
