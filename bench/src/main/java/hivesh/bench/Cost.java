package hivesh.bench;

import java.util.List;
import java.util.function.ToDoubleFunction;

/** What one run of a client took: wall and CPU time in seconds, and peak resident memory in megabytes. */
record Cost(double wall, double cpu, double memory) {
    /** The median times, and the highest peak. */
    static Cost typical(List<Cost> runs) {
        return new Cost(
                median(runs, Cost::wall),
                median(runs, Cost::cpu),
                runs.stream().mapToDouble(Cost::memory).max().orElseThrow());
    }

    private static double median(List<Cost> runs, ToDoubleFunction<Cost> measure) {
        return runs.stream().mapToDouble(measure).sorted().toArray()[runs.size() / 2];
    }
}
