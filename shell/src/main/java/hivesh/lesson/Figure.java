package hivesh.lesson;

import com.fasterxml.jackson.annotation.JsonValue;
import hivesh.advice.Input;
import hivesh.advice.RunProfile;
import hivesh.catalog.Size;
import hivesh.plan.RunSummary;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Something that is measured of a statement, and that a lesson can set a limit on. */
enum Figure {
    SCANS(run -> inputs(run).count()),
    PARTITIONS(run -> inputs(run)
            .filter(input -> input.table().isPartitioned())
            .mapToLong(input -> input.scan().partitions().size())
            .sum()),
    FILES_READ(run ->
            inputs(run).mapToLong(input -> input.survey().total().files()).sum()),
    BYTES_READ(run -> inputs(run).mapToLong(Input::bytes).sum()),
    MAP_TASKS(run ->
            run.summary().stages().stream().mapToLong(RunSummary.Stage::tasks).sum()),
    BYTES_SHUFFLED(run -> run.summary().shuffleBytes()),
    FILES_WRITTEN(run -> run.outputs().values().stream().mapToLong(Size::files).sum()),
    BYTES_WRITTEN(run -> run.outputs().values().stream().mapToLong(Size::bytes).sum()),
    /** Leaves out the start of a Tez session, which only a session's first statement pays for. */
    MILLISECONDS(
            run -> run.summary().phases().getOrDefault("Run DAG", run.elapsed()).toMillis());

    @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
    private final ToLongFunction<RunProfile> measure;

    Figure(ToLongFunction<RunProfile> measure) {
        this.measure = measure;
    }

    /** Its name in a lesson's file. */
    @JsonValue
    String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    String label() {
        return this == MILLISECONDS ? "time" : key().replace('-', ' ');
    }

    /** A run's outputs are all that its tables then hold, so of several writes to one table only the last counts. */
    long of(List<RunProfile> runs) {
        boolean ofOutputs = this == FILES_WRITTEN || this == BYTES_WRITTEN;
        Map<Object, RunProfile> counted = new HashMap<>();
        runs.forEach(run -> counted.put(ofOutputs ? run.outputs().keySet() : counted.size(), run));
        return counted.values().stream().mapToLong(measure).sum();
    }

    /** The server's log does not always have these, and then they are 0. */
    boolean isUnknown(long value) {
        return value == 0 && (this == MAP_TASKS || this == BYTES_SHUFFLED);
    }

    String format(long value) {
        if (isUnknown(value)) {
            return "-";
        }
        if (this == MILLISECONDS) {
            return String.format(Locale.ROOT, "%.1f s", value / 1000.0);
        }
        return name().startsWith("BYTES") ? Size.format(value) : String.valueOf(value);
    }

    private static Stream<Input> inputs(RunProfile run) {
        return run.workload().stream().flatMap(work -> work.inputs().stream());
    }
}
