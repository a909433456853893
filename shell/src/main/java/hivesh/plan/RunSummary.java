package hivesh.plan;

import java.time.Duration;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * What the server's log tells of a run. A figure of 0 is unknown: local mode, for one, reports no task times.
 *
 * @param phases the time of Tez's steps, such as compiling, in order
 * @param filesCreated before any merge, scratch files included
 */
public record RunSummary(List<Stage> stages, Map<String, Duration> phases, long filesCreated, long shuffleBytes) {
    /** A Tez vertex or a MapReduce job. {@code tasks} counts map tasks. */
    public record Stage(String name, long tasks, Duration time, Duration cpu, long rowsIn, long rowsOut) {}

    private static final double MOST_MILLIS = 1e13;
    private static final String FIGURE = " +([\\d,.]+)";
    private static final Pattern VERTEX =
            Pattern.compile("((?:Map|Reducer|File Merge) ?\\d*)" + FIGURE.repeat(5) + " *$");
    private static final Pattern PHASE =
            Pattern.compile("(Compile Query|Prepare Plan|Submit Plan|Start DAG|Run DAG) +([\\d.]+)s");
    private static final Pattern COUNTER =
            Pattern.compile("\\b(CREATED_FILES|SHUFFLE_BYTES|GROUPED_INPUT_SPLITS_\\w+): (\\d{1,18})");
    private static final Pattern JOB_START = Pattern.compile("Starting task \\[(Stage-\\d+):MAPRED");
    private static final Pattern SPLITS = Pattern.compile("number of (?:splits:|mappers: )(\\d{1,9})");
    private static final Pattern JOB_PROGRESS = Pattern.compile(
            "(\\d{4}-\\d\\d-\\d\\d) (\\d\\d:\\d\\d:\\d\\d),(\\d{3}) (Stage-\\d+) map = (?:.*Cumulative CPU ([\\d.]+) sec)?");

    public static RunSummary read(List<String> log) {
        List<String> lines = log.stream().flatMap(String::lines).toList();
        Map<String, Long> counters = new HashMap<>();
        Map<String, Duration> phases = new LinkedHashMap<>();
        boolean perTask = false;
        for (String line : lines) {
            // Tez can repeat its counters for each vertex, under a heading of their own.
            perTask = line.endsWith(":") ? line.contains("TaskCounter_") : perTask;
            Matcher counter = COUNTER.matcher(line);
            Matcher phase = PHASE.matcher(line);
            if (!perTask && counter.find()) {
                counters.merge(counter.group(1), Long.parseLong(counter.group(2)), Long::sum);
            } else if (phase.find()) {
                phases.merge(phase.group(1), millis(number(phase.group(2)) * 1000), Duration::plus);
            }
        }
        List<Stage> stages = new ArrayList<>(jobs(lines));
        lines.stream()
                .map(VERTEX::matcher)
                .filter(Matcher::find)
                .forEach(row -> stages.add(new Stage(
                        row.group(1),
                        counters.getOrDefault(
                                "GROUPED_INPUT_SPLITS_" + row.group(1).replace(' ', '_'), 0L),
                        millis(number(row.group(2))),
                        millis(number(row.group(3))),
                        (long) number(row.group(5)),
                        (long) number(row.group(6)))));
        return new RunSummary(
                List.copyOf(stages),
                phases,
                counters.getOrDefault("CREATED_FILES", 0L),
                counters.getOrDefault("SHUFFLE_BYTES", 0L));
    }

    /** A MapReduce job's time runs from its first report of progress to its last. */
    private static Collection<Stage> jobs(List<String> lines) {
        Map<String, Stage> jobs = new LinkedHashMap<>();
        Map<String, LocalDateTime> firstReports = new HashMap<>();
        Map<String, Long> maps = new HashMap<>();
        String current = "";
        for (String line : lines) {
            Matcher start = JOB_START.matcher(line);
            Matcher splits = SPLITS.matcher(line);
            Matcher progress = JOB_PROGRESS.matcher(line);
            if (start.find()) {
                current = start.group(1);
            } else if (splits.find()) {
                maps.put(current, Long.parseLong(splits.group(1)));
            } else if (progress.find()) {
                String name = progress.group(4);
                Duration time = moment(progress)
                        .map(at -> millis((double) Duration.between(firstReports.computeIfAbsent(name, _ -> at), at)
                                .toMillis()))
                        .orElse(Duration.ZERO);

                Duration cpu = millis(progress.group(5) == null ? 0 : number(progress.group(5)) * 1000);
                jobs.put(name, new Stage(name, maps.getOrDefault(name, 0L), time, cpu, 0, 0));
            }
        }
        return jobs.values();
    }

    private static double number(String text) {
        return NumberUtils.toDouble(text.replace(",", ""));
    }

    private static Optional<LocalDateTime> moment(Matcher progress) {
        try {
            return Optional.of(
                    LocalDateTime.parse(progress.group(1) + "T" + progress.group(2) + "." + progress.group(3)));
        } catch (DateTimeParseException _) {
            return Optional.empty();
        }
    }

    /** A time that cannot be is unknown. The log is in local time, which runs backwards when summer time ends. */
    private static Duration millis(double count) {
        return count < 0 || count > MOST_MILLIS ? Duration.ZERO : Duration.ofMillis(Math.round(count));
    }
}
