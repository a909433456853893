package hivesh.advice;

import hivesh.plan.Engine;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Groups of settings for one purpose, with the keys that work on each engine. */
public enum Preset {
    MERGE_SMALL_FILES(
            "Merge small output files after a write",
            mr("hive.merge.mapfiles", "true"),
            mr("hive.merge.mapredfiles", "true"),
            mr("hive.input.format", "org.apache.hadoop.hive.ql.io.CombineHiveInputFormat"),
            tez("hive.merge.tezfiles", "true", "false"),
            both("hive.merge.smallfiles.avgsize", "128000000"),
            both("hive.merge.size.per.task", "256000000")),
    MORE_MAPS(
            "Cut the input into splits of 32 MB, for work that is heavy on CPU",
            mr("mapreduce.input.fileinputformat.split.maxsize", "33554432", "256000000"),
            tez("tez.grouping.min-size", "16777216", "52428800"),
            tez("tez.grouping.max-size", "33554432", "1073741824")),
    REDUCERS(
            "One reducer for each 64 MB of input; for an exact number, use !with mapreduce.job.reduces=N",
            both("mapreduce.job.reduces", "-1"),
            both("hive.exec.reducers.bytes.per.reducer", "67108864")),
    COMPRESS(
            "Compress text and sequence files. Deflated text cannot be split, so prefer ORC for large tables",
            both("hive.exec.compress.output", "true"),
            both("mapreduce.output.fileoutputformat.compress.codec", "org.apache.hadoop.io.compress.DefaultCodec"),
            new Key(EnumSet.allOf(Engine.class), "mapreduce.output.fileoutputformat.compress.type", "BLOCK", "RECORD")),
    SKEW(
            "Spread hot keys in GROUP BY and joins. Hive then refuses DISTINCT on two columns",
            both("hive.groupby.skewindata", "true"),
            mr("hive.optimize.skewjoin", "true"),
            both("hive.map.aggr", "true"),
            both("hive.auto.convert.join", "true")),
    MAPS_FIRST(
            "Start reducers only when every map has finished",
            mr("mapreduce.job.reduce.slowstart.completedmaps", "1", "0.05"),
            tez("tez.shuffle-vertex-manager.min-src-fraction", "1", "0.25"),
            tez("tez.shuffle-vertex-manager.max-src-fraction", "1", "0.75")),
    PARALLEL(
            "Run a statement's independent stages at the same time",
            both("hive.exec.parallel", "true"),
            both("hive.exec.parallel.thread.number", "8")),
    PRIORITY(
            "Ask YARN to run these jobs first. Tez reads it when its session starts",
            mr("mapreduce.job.priority", "HIGH", "DEFAULT"),
            tez("tez.am.application.priority", "4", "0")),
    MEMORY(
            "Give each task 4 GB, of which 80% is heap",
            mr("mapreduce.map.memory.mb", "4096", "1024"),
            mr("mapreduce.map.java.opts", "-Xmx3276m", ""),
            mr("mapreduce.reduce.memory.mb", "4096", "1024"),
            mr("mapreduce.reduce.java.opts", "-Xmx3276m", ""),
            tez("hive.tez.container.size", "4096", "-1"),
            tez("hive.tez.java.opts", "-Xmx3276m", "")),
    REUSE(
            "Run several tasks in one JVM, as Tez does by default",
            mr("mapreduce.job.jvm.numtasks", "10", "1"),
            tez("tez.am.container.reuse.enabled", "true", "true"));

    /** {@code builtIn} is what holds while the key is unset, which older servers cannot go back to in another way. */
    public record Key(Set<Engine> engines, String name, String value, String builtIn) {}

    private final String purpose;

    @SuppressWarnings("ImmutableEnumChecker") // An unmodifiable list of records.
    private final List<Key> keys;

    Preset(String purpose, Key... keys) {
        this.purpose = purpose;
        this.keys = List.of(keys);
    }

    public static Optional<Preset> named(String name) {
        return Arrays.stream(values())
                .filter(preset -> preset.id().equalsIgnoreCase(name))
                .findFirst();
    }

    /** What holds while a preset's key is unset. */
    public static Optional<String> builtIn(String name) {
        return Arrays.stream(values())
                .flatMap(preset -> preset.keys.stream())
                .filter(key -> key.name.equals(name) && !name.startsWith("hive."))
                .map(Key::builtIn)
                .findFirst();
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String purpose() {
        return purpose;
    }

    public List<Key> keys(Engine engine) {
        return keys.stream().filter(key -> key.engines.contains(engine)).toList();
    }

    /** Its settings as {@code !with} takes them. */
    public String asArguments(Engine engine) {
        return keys(engine).stream().map(key -> key.name + "=" + key.value).collect(Collectors.joining(" "));
    }

    private static Key both(String name, String value) {
        return new Key(EnumSet.allOf(Engine.class), name, value, value);
    }

    private static Key mr(String name, String value) {
        return mr(name, value, value);
    }

    private static Key mr(String name, String value, String builtIn) {
        return new Key(Set.of(Engine.MR), name, value, builtIn);
    }

    private static Key tez(String name, String value, String builtIn) {
        return new Key(Set.of(Engine.TEZ), name, value, builtIn);
    }
}
