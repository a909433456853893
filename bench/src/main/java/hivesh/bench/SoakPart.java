package hivesh.bench;

import hivesh.proxy.FaultProxy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Resets and freezes the link at random moments of scripts that read, write and fetch, and checks what came of them. */
final class SoakPart implements Part {
    private static final long SEED = 20_260_517;
    private static final int FAULTS = 140;
    private static final int WORKERS = 4;
    private static final int ROWS = 150_000;
    private static final int LONGEST_DELAY_MILLIS = 1500;
    private static final Duration HANG = Duration.ofMinutes(4);

    /** The start of each statement of the script; a fault comes some time after one of them. */
    private static final List<String> STEPS =
            List.of("select 'read'", "insert into", "select id from", "select 'kept'");

    private static final String EXPECTED =
            "read\n" + IntStream.range(0, ROWS).mapToObj(id -> id + "\n").collect(Collectors.joining()) + "kept\t5\n";

    private record Run(int id, boolean survivesAll, int faults, int exitCode, boolean rightOutput) {}

    private final AtomicInteger runsStarted = new AtomicInteger();
    private final AtomicInteger faultsLeft = new AtomicInteger(FAULTS);

    @Override
    public void run(Bench bench, Report report) throws Exception {
        WideTable.create(bench, 1);
        bench.hivesh();
        List<Callable<List<Run>>> workers = new ArrayList<>();
        for (int worker = 0; worker < WORKERS; worker++) {
            String ledger = "ledger_" + worker;
            bench.sql(
                    "drop table if exists " + ledger,
                    "create table " + ledger + " (run int) tblproperties ('external.table.purge'='true')");
            workers.add(() -> work(bench, ledger));
        }
        List<Run> runs = new ArrayList<>();
        ExecutorService pool = Executors.newFixedThreadPool(WORKERS);
        try {
            for (Future<List<Run>> done : pool.invokeAll(workers)) {
                runs.addAll(done.get());
            }
        } finally {
            pool.shutdownNow();
        }
        judge(runs, written(bench), report);
    }

    private List<Run> work(Bench bench, String ledger) throws Exception {
        List<Run> runs = new ArrayList<>();
        while (faultsLeft.get() > 0) {
            runs.add(runOnce(bench, ledger, runsStarted.incrementAndGet()));
        }
        return runs;
    }

    private Run runOnce(Bench bench, String ledger, int id) throws Exception {
        SplittableRandom random = new SplittableRandom(SEED + id);
        boolean survivesAll = random.nextInt(5) > 0;
        String url = random.nextBoolean()
                ? bench.address().url()
                : bench.sandbox().httpAddress().orElseThrow().url();
        String script = "set hivevar:k=5; set hive.stats.autogather=false; set hive.fetch.task.caching="
                + random.nextBoolean()
                + "; create temporary table kept (a int); select 'read'; insert into " + ledger + " select " + id
                + "; select id from wide_1m limit " + ROWS + "; select 'kept', ${k}; select * from kept";
        try (FaultProxy proxy = new FaultProxy(url)) {
            Client client = bench.offlineHivesh()
                    .with(bench.login(proxy.url()))
                    .with(List.of(
                            "--keepalive=5s",
                            "--survive=" + (survivesAll ? "all" : "auto"),
                            "--outputformat=tsv2",
                            "--showHeader=false",
                            "-e",
                            script));
            Path output = bench.work().resolve(ledger + ".out");
            ProcessBuilder builder = new ProcessBuilder(client.command())
                    .redirectOutput(output.toFile())
                    .redirectError(bench.work().resolve("soak-" + id + ".err").toFile());
            builder.environment().putAll(client.environment());
            Process process = builder.start();
            try {
                int faults = disturb(process, proxy, random);
                int exitCode = process.waitFor(HANG.toSeconds(), TimeUnit.SECONDS) ? process.exitValue() : -1;
                return new Run(
                        id,
                        survivesAll,
                        faults,
                        exitCode,
                        Files.readString(output).equals(EXPECTED));
            } finally {
                process.destroyForcibly();
            }
        }
    }

    /** Makes up to two faults while the process lives, and returns how many. */
    private int disturb(Process process, FaultProxy proxy, SplittableRandom random) throws InterruptedException {
        long deadline = System.nanoTime() + HANG.toNanos();
        int faults = 0;
        for (int step : random.ints(2, 0, STEPS.size()).sorted().toArray()) {
            boolean freezes = random.nextInt(4) == 0;
            int delay = random.nextInt(step == 1 || step == 2 ? LONGEST_DELAY_MILLIS : LONGEST_DELAY_MILLIS / 10);
            while (process.isAlive() && proxy.count(STEPS.get(step)) == 0 && System.nanoTime() - deadline < 0) {
                Thread.sleep(5);
            }
            if (!process.waitFor(delay, TimeUnit.MILLISECONDS) && faultsLeft.getAndDecrement() > 0) {
                (freezes ? (Runnable) proxy::freeze : (Runnable) proxy::reset).run();
                faults++;
            }
        }
        return faults;
    }

    private static List<String> written(Bench bench) throws IOException, InterruptedException {
        Client hivesh = bench.hivesh();
        hivesh.run(
                "--outputformat=tsv2",
                "--showHeader=false",
                "-e",
                IntStream.range(0, WORKERS)
                        .mapToObj(worker -> "select * from ledger_" + worker)
                        .collect(Collectors.joining(";")));
        return Files.readAllLines(hivesh.output());
    }

    private static void judge(List<Run> runs, List<String> written, Report report) {
        String work = "Soak, " + runs.stream().mapToInt(Run::faults).sum() + " faults in " + runs.size() + " runs: ";
        report.none(
                work + "writes applied twice",
                runs.stream()
                        .filter(run -> Collections.frequency(written, String.valueOf(run.id())) > 1)
                        .map(Run::id));
        report.none(
                work + "exit 0 with wrong output or no write",
                runs.stream()
                        .filter(run -> run.exitCode() == 0
                                && !(run.rightOutput() && written.contains(String.valueOf(run.id()))))
                        .map(Run::id));
        report.none(
                work + "hangs", runs.stream().filter(run -> run.exitCode() < 0).map(Run::id));
        List<Run> struck = runs.stream()
                .filter(run -> run.survivesAll() && run.faults() > 0)
                .toList();
        List<Run> unfinished =
                struck.stream().filter(run -> run.exitCode() != 0).toList();
        unfinished.forEach(run -> System.err.println("bench: unfinished: " + run));
        report.check(
                work + "finished with `--survive=all`",
                struck.size() - unfinished.size() + " of " + struck.size(),
                "",
                "",
                "≥ 95%",
                unfinished.size() * 20 <= struck.size());
    }
}
