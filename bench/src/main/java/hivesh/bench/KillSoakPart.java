package hivesh.bench;

import hivesh.proxy.FaultProxy;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/**
 * Strikes slow batch writes at random moments. A job that gets {@code kill -9} is retried at once from another state
 * folder, as on another machine, and only the retry's row may ever appear. An overwrite whose link breaks must finish.
 */
final class KillSoakPart implements Part {
    private static final long SEED = 20_260_518;
    private static final int FAULTS = 60;
    private static final int WORKERS = 4;
    private static final int WRITE_MILLIS = 8000;
    private static final int LONGEST_DELAY_MILLIS = 3000;
    private static final Duration HANG = Duration.ofMinutes(4);

    private record Round(int id, boolean killed, boolean finished) {
        List<String> expectedRows() {
            return List.of(id + (killed ? "\tretry" : "\tfirst1"));
        }
    }

    @Override
    public void run(Bench bench, Report report) throws Exception {
        Client hivesh = bench.hivesh();
        bench.sql("drop table if exists struck", "create table struck (who string) partitioned by (id int)");
        List<Round> rounds = new ArrayList<>();
        try (ExecutorService pool = Executors.newFixedThreadPool(WORKERS)) {
            List<Callable<Round>> work = IntStream.range(0, FAULTS)
                    .<Callable<Round>>mapToObj(id -> () -> strike(bench, id))
                    .toList();
            for (Future<Round> round : pool.invokeAll(work)) {
                rounds.add(round.get());
            }
        }
        // Long enough for any write that lived on to commit.
        Thread.sleep(2L * WRITE_MILLIS);
        hivesh.run("--outputformat=tsv2", "--showHeader=false", "-e", "select id, who from struck");
        List<String> rows = Files.readAllLines(hivesh.output());

        for (boolean killed : List.of(true, false)) {
            List<Round> ofKind =
                    rounds.stream().filter(round -> round.killed() == killed).toList();
            report.none(
                    "Soak, " + ofKind.size() + (killed ? " jobs killed and retried elsewhere" : " overwrites cut")
                            + ": unfinished, or with other rows than one run's",
                    ofKind.stream()
                            .filter(round -> !round.finished()
                                    || !rows.stream()
                                            .filter(row -> row.startsWith(round.id() + "\t"))
                                            .toList()
                                            .equals(round.expectedRows()))
                            .map(Round::id));
        }
    }

    private static Round strike(Bench bench, int id) throws Exception {
        SplittableRandom random = new SplittableRandom(SEED + id);
        boolean kills = random.nextInt(3) > 0;
        boolean overHttp = random.nextBoolean();
        boolean survivesAll = random.nextInt(4) == 0;
        String url = overHttp
                ? bench.sandbox().httpAddress().orElseThrow().url()
                : bench.address().url();
        String write =
                "set hive.stats.autogather=false; insert " + (kills && random.nextBoolean() ? "into" : "overwrite")
                        + " table struck partition (id=" + id + ") select ";
        String slowRow = "concat('first', size(array(reflect('java.lang.Thread', 'sleep', " + WRITE_MILLIS + "L))))";
        try (FaultProxy proxy = new FaultProxy(url)) {
            Process job = start(bench, "first-" + id, proxy.url(), survivesAll, write + slowRow);
            try {
                while (job.isAlive() && proxy.count("struck") == 0) {
                    Thread.sleep(5);
                }
                Thread.sleep(random.nextInt(LONGEST_DELAY_MILLIS));
                if (!kills) {
                    (random.nextInt(4) == 0 ? (Runnable) proxy::freeze : (Runnable) proxy::reset).run();
                    return new Round(id, false, succeeds(job));
                }
                // Where the socket alone must end the write, the whole container goes.
                if (!overHttp && !survivesAll && random.nextBoolean()) {
                    job.descendants().forEach(ProcessHandle::destroyForcibly);
                }
                job.destroyForcibly();
                boolean finished = succeeds(start(bench, "retry-" + id, url, false, write + "'retry'"));
                // The proxy is the dead job's only way to the server.
                Thread.sleep(WRITE_MILLIS / 2);
                return new Round(id, true, finished);
            } finally {
                job.destroyForcibly();
            }
        }
    }

    private static Process start(Bench bench, String name, String url, boolean survivesAll, String script)
            throws IOException {
        Client client = bench.offlineHivesh()
                .with(bench.login(url))
                .with(List.of("--keepalive=5s", "--survive=" + (survivesAll ? "all" : "auto"), "-e", script));
        ProcessBuilder builder = new ProcessBuilder(client.command())
                .redirectErrorStream(true)
                .redirectOutput(bench.work().resolve("soak-" + name + ".err").toFile());
        builder.environment().putAll(client.environment());
        builder.environment()
                .put(
                        "XDG_STATE_HOME",
                        Files.createTempDirectory(bench.work(), "state").toString());
        return builder.start();
    }

    private static boolean succeeds(Process process) throws InterruptedException {
        boolean ended = process.waitFor(HANG.toSeconds(), TimeUnit.SECONDS);
        process.destroyForcibly();
        return ended && process.exitValue() == 0;
    }
}
