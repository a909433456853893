package hivesh.catalog.health;

import hivesh.catalog.Lookup;
import hivesh.catalog.Partition;
import hivesh.catalog.Size;
import hivesh.catalog.Survey;
import hivesh.catalog.Table;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** The verdict on one table, from its description and a live listing. */
public record Health(Table table, List<Partition> partitions, Survey survey) {
    private static final long SMALL_FILE = 16L << 20;
    private static final long MANY_FILES = 10;
    private static final long LARGE_FILE = 256L << 20;
    private static final Map<String, String> CODECS = Map.of(
            ".gz",
            "gzip",
            ".deflate",
            "deflate",
            ".bz2",
            "bzip2",
            ".snappy",
            "snappy",
            ".lz4",
            "lz4",
            ".zst",
            "zstd",
            ".lzo",
            "lzo");

    /** How much a finding matters. */
    public enum Level {
        /** Queries fail or miss rows. */
        ERROR,
        WARNING,
        NOTE
    }

    /** {@code repairs} need no decision; {@code help} is for what takes one. */
    public record Problem(Level level, String message, String help, List<Repair> repairs) {}

    public String format() {
        String input = StringUtils.substringAfterLast(table.inputFormat(), ".");
        return input.replaceAll("^Mapred|(Container)?InputFormat$", "").toLowerCase(Locale.ROOT);
    }

    /** Text files tell their codec by suffix alone; the other formats keep it inside, and at most declare it. */
    public String codec() {
        if (!table.isText()) {
            return Stream.of("orc.compress", "parquet.compression", "avro.output.codec")
                    .map(table.parameters()::get)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .map(codec -> codec.toLowerCase(Locale.ROOT) + " (declared)")
                    .orElse("the format's default");
        }
        Set<String> codecs = new TreeSet<>();
        survey.total().largestBySuffix().keySet().forEach(suffix -> codecs.add(CODECS.getOrDefault(suffix, "none")));
        if (codecs.isEmpty()) {
            return survey.listed() ? "none" : "unknown";
        }
        return String.join(", ", codecs);
    }

    public List<Problem> problems() {
        return Stream.of(
                        unlisted().stream(),
                        missing(),
                        suspendedPurge().stream(),
                        unregistered(),
                        smallFiles().stream(),
                        unsplittable().stream(),
                        statistics().stream(),
                        empty().stream())
                .flatMap(Function.identity())
                .toList();
    }

    private Optional<Problem> unlisted() {
        return when(
                !survey.listed(),
                () -> new Problem(
                        Level.NOTE,
                        "the files could not be listed, so codecs and empty partitions were not checked, and missing"
                                + " or unregistered ones may have been overlooked",
                        "this needs the right to run dfs and to read the table's directories, and fails when files"
                                + " vanish meanwhile",
                        List.of()));
    }

    private Stream<Problem> missing() {
        if (!table.isPartitioned()) {
            return survey.missing().stream()
                    .map(_ -> new Problem(
                            Level.ERROR,
                            "the table's directory does not exist",
                            "restore it, or write the table again",
                            List.of()));
        }
        List<Partition> repairable = repairable();
        String effect = "Tez fails on a partition without a directory, and MR reads no rows; restore the data, or ";
        return Stream.concat(
                error(
                        repairable,
                        "missing",
                        effect + (table.isExternal() ? "drop the partition" : "make the directory again, empty"),
                        Repairs.missing(table, survey.gone(), partitions)),
                error(
                        without(survey.missing(), repairable),
                        "missing",
                        effect + "make the directory by hand: no statement is sure to reach this partition alone",
                        List.of()));
    }

    private Optional<Problem> suspendedPurge() {
        return when(
                Repairs.isPurgeSuspended(table),
                () -> new Problem(
                        Level.ERROR,
                        "a repair that has not ended has suspended purging",
                        "until it is resumed, DROP leaves the table's files behind",
                        harmless(List.of(Repairs.resumePurge(table)))));
    }

    private Stream<Problem> unregistered() {
        return switch (survey.unregistered()) {
            case Lookup.Known(List<Partition> found) -> unregistered(found);
            case Lookup.Unknown() -> unchecked().stream();
        };
    }

    private Optional<Problem> unchecked() {
        return when(
                survey.listed() && table.isPartitioned(),
                () -> new Problem(
                        Level.NOTE,
                        "unregistered partitions were not checked",
                        "this needs a whole listing of the table's directory, and every partition's location",
                        List.of()));
    }

    private Stream<Problem> unregistered(List<Partition> found) {
        String effect = "no query reads a directory that the metastore does not know";
        if (table.isTransactional()) {
            // ADD PARTITION would load the files as new rows.
            return error(found, "unregistered", effect + "; a write that is running or failed may own it", List.of());
        }
        Set<Partition> ambiguous = PartitionValues.ambiguous(
                table, Stream.concat(partitions.stream(), found.stream()).toList());
        Map<Partition, String> addable = new LinkedHashMap<>();
        found.stream()
                .filter(each -> PartitionValues.canBeAdded(table, each) && !ambiguous.contains(each))
                .forEach(each -> addable.put(each, table.location() + "/" + each.name()));
        List<Partition> valid = List.copyOf(addable.keySet());
        return Stream.concat(
                error(valid, "unregistered", effect, harmless(Repairs.add(table, addable))),
                error(
                        without(found, valid),
                        "unregistrable",
                        effect
                                + ", and Hive refuses this value or takes it for another partition's; rename the directory",
                        List.of()));
    }

    private static List<Partition> without(List<Partition> all, List<Partition> some) {
        Set<Partition> excluded = Set.copyOf(some);
        return all.stream().filter(each -> !excluded.contains(each)).toList();
    }

    private Optional<Problem> empty() {
        List<Partition> empty = survey.sizes().entrySet().stream()
                .filter(entry -> entry.getValue().bytes() == 0)
                .map(Map.Entry::getKey)
                .toList();
        return when(
                table.isPartitioned() && survey.listed() && !empty.isEmpty(),
                () -> new Problem(Level.NOTE, count(empty, "empty") + Repairs.some(empty), "", List.of()));
    }

    /** Files beyond one for each partition or bucket, which is as few as compaction could leave. */
    private Optional<Problem> smallFiles() {
        long fewest = Math.max(1, NumberUtils.toLong(table.details().get("Num Buckets")));
        Size crowded = survey.sizes().values().stream()
                .filter(size -> size.files() > fewest && size.meanFile() < SMALL_FILE)
                .reduce(Size.NONE, Size::plus);
        boolean onlyTotal = survey.sizes().isEmpty()
                && survey.total().files() > 2 * fewest * partitions.size()
                && survey.total().meanFile() < SMALL_FILE;
        Size small = onlyTotal ? survey.total() : crowded;
        String help = table.isTransactional()
                ? "compact them with ALTER TABLE ... COMPACT 'major'"
                : "rewrite them with INSERT OVERWRITE, with hive.merge.tezfiles and hive.merge.mapredfiles on";
        return when(
                small.files() >= MANY_FILES,
                () -> new Problem(
                        Level.WARNING,
                        small.files() + " small files, of " + Size.format(small.meanFile()) + " on average",
                        help,
                        List.of()));
    }

    private Optional<Problem> unsplittable() {
        long largest = survey.total().largestUnsplittable();
        return when(
                table.isText() && largest >= LARGE_FILE,
                () -> new Problem(
                        Level.WARNING,
                        "unsplittable files of up to " + Size.format(largest) + ", each read by a single task",
                        "store the table as ORC or Parquet",
                        List.of()));
    }

    /** Hive 2.3 keeps no totals for a partitioned table, and then there is nothing to compare. */
    private Optional<Problem> statistics() {
        long stored = NumberUtils.toLong(table.parameters().get("totalSize"), -1);
        long live = survey.total().bytes();
        boolean counted =
                table.parameters().getOrDefault("COLUMN_STATS_ACCURATE", "").contains("BASIC_STATS");
        if (!survey.listed()
                || (stored < 0 && table.isPartitioned())
                || (stored <= 0 && live == 0)
                || (stored == live && counted)
                // A transactional table's directory also holds versions that are no longer read.
                || (table.isTransactional() && counted)) {
            return Optional.empty();
        }
        String message = stored >= 0 && stored != live
                ? "stale statistics: they say " + stored + " bytes, and the files have " + live
                : "stale statistics: rows were not counted after the last change";
        return Optional.of(new Problem(
                Level.WARNING,
                message,
                "plans, and sometimes count(*), rely on them",
                // ANALYZE fails on a partition that stays without a directory.
                repairable().size() == survey.gone().size() ? harmless(List.of(Repairs.analyze(table))) : List.of()));
    }

    private List<Partition> repairable() {
        return Repairs.repairable(table, survey.gone(), partitions);
    }

    private static List<Repair> harmless(List<String> statements) {
        return List.of(new Repair.Harmless(statements));
    }

    private static Stream<Problem> error(List<Partition> found, String kind, String help, List<Repair> repairs) {
        return found.isEmpty()
                ? Stream.empty()
                : Stream.of(new Problem(Level.ERROR, count(found, kind) + Repairs.some(found), help, repairs));
    }

    private static Optional<Problem> when(boolean found, Supplier<Problem> problem) {
        return found ? Optional.of(problem.get()) : Optional.empty();
    }

    private static String count(List<Partition> partitions, String kind) {
        return partitions.size() + " " + kind + (partitions.size() == 1 ? " partition: " : " partitions: ");
    }
}
