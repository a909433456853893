package hivesh.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** hivesh and its peers doing the same work. */
record Race(Cost hivesh, Map<Client, Cost> peers) {
    /** The clients take turns, so that a slow spell of the machine falls on all of them alike. */
    static Race of(Client hivesh, List<Client> peers, int rounds, String... arguments)
            throws IOException, InterruptedException {
        List<Cost> own = new ArrayList<>();
        Map<Client, List<Cost>> runs = new LinkedHashMap<>();
        for (int round = 0; round < rounds; round++) {
            own.add(hivesh.run(arguments));
            for (Client peer : peers) {
                runs.computeIfAbsent(peer, _ -> new ArrayList<>()).add(peer.run(arguments));
            }
        }
        Map<Client, Cost> costs = new LinkedHashMap<>();
        runs.forEach((peer, its) -> costs.put(peer, Cost.typical(its)));
        return new Race(Cost.typical(own), costs);
    }

    /** Holds hivesh to the target against whichever peer does best by this measure, and lists the others beside it. */
    void reportAgainstBest(Report report, String work, String unit, ToDoubleFunction<Cost> measure, double target) {
        double own = measure.applyAsDouble(hivesh);
        double best = peers.values().stream().mapToDouble(measure).min().orElseThrow();
        peers.forEach((peer, cost) -> {
            double theirs = measure.applyAsDouble(cost);
            if (theirs > best) {
                report.beside(work, unit, own, peer.name(), theirs);
            } else {
                report.timesLess(work, unit, own, peer.name(), theirs, target);
            }
        });
    }
}
