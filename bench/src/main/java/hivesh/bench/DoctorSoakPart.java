package hivesh.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.file.PathUtils;

/**
 * Repairs a purging table again and again, while other sessions write it and run {@code dfs}, directories come and go
 * inside it, and the directory that the doctor has found missing may come back at any moment.
 */
final class DoctorSoakPart implements Part {
    private static final long SEED = 20_260_517;
    private static final int ROUNDS = 30;
    private static final int HEALTHY = 8;
    private static final String TABLE = "doctor_soak";

    private interface Chore {
        void step(Statement session, Random random) throws Exception;
    }

    /** Each row is its own name, and is noted once its write has ended. */
    private final Set<String> rows = ConcurrentHashMap.newKeySet();

    private final Set<Path> files = ConcurrentHashMap.newKeySet();
    private final AtomicInteger inserts = new AtomicInteger();
    private volatile boolean busy = true;

    @Override
    public void run(Bench bench, Report report) throws Exception {
        Client hivesh = bench.hivesh();
        Path root = bench.work().resolve(TABLE);
        bench.sql(
                "drop table if exists " + TABLE,
                "dfs -rm -r -f file:" + root,
                "create external table " + TABLE + " (s string) partitioned by (p string) location 'file:" + root
                        + "' tblproperties ('external.table.purge'='true')");
        for (int i = 0; i < HEALTHY; i++) {
            bench.sql(add("h" + i));
            put(root, "h" + i);
        }
        List<Chore> chores = List.of(
                this::insert,
                (_, random) -> churn(root.resolve("p=h0"), random),
                (session, random) -> list(session, root, random),
                (session, random) -> list(session, bench.work(), random));
        Random random = new Random(SEED);
        List<String> goneForGood = new ArrayList<>();
        int stopped = 0;
        try (ExecutorService pool = Executors.newCachedThreadPool()) {
            List<Future<?>> others = new ArrayList<>();
            try {
                for (Chore chore : chores) {
                    long seed = random.nextLong();
                    others.add(pool.submit(() -> repeat(bench, chore, new Random(seed))));
                }
                for (int round = 0; round < ROUNDS; round++) {
                    String gone = "a" + round;
                    bench.sql(add(gone));
                    Files.delete(root.resolve("p=" + gone));
                    long delay = random.nextInt(4000);
                    Future<?> restore =
                            random.nextBoolean() ? pool.submit(() -> restore(bench, root, gone, delay)) : null;
                    stopped += repairs(hivesh) ? 0 : 1;
                    if (restore == null) {
                        goneForGood.add("p=" + gone);
                    } else {
                        restore.get();
                    }
                }
            } finally {
                busy = false;
            }
            for (Future<?> other : others) {
                other.get();
            }
        }
        judge(bench, report, goneForGood, stopped);
    }

    private void judge(Bench bench, Report report, List<String> goneForGood, int stopped) throws SQLException {
        List<String> partitions = read(bench, "show partitions " + TABLE);
        long dropped =
                goneForGood.stream().filter(name -> !partitions.contains(name)).count();
        // On MR, a partition that the last round could not prove gone reads as empty.
        List<String> read = read(bench, "set hive.execution.engine=mr", "select s from " + TABLE + " order by s");
        long lostRows = rows.stream().filter(row -> !read.contains(row)).count();
        int doubled = read.size() - Set.copyOf(read).size();
        long lostFiles = files.stream().filter(Files::notExists).count();
        String work = "Doctor beside a busy writer, " + ROUNDS + " repairs (" + stopped + " ended in an error), ";
        report.check(work + "files lost", lostFiles + " of " + files.size(), "", "", "0", lostFiles == 0);
        report.check(
                work + "rows lost or doubled",
                (lostRows + doubled) + " of " + rows.size(),
                "",
                "",
                "0",
                lostRows + doubled == 0);
        report.check(
                work + "missing partitions dropped",
                dropped + " of " + goneForGood.size(),
                "",
                "",
                "over half",
                2 * dropped > goneForGood.size());
    }

    /** A repair may fail, as when its ANALYZE meets a file that has just been replaced; it may not lose anything. */
    private static boolean repairs(Client hivesh) throws InterruptedException {
        try {
            hivesh.run("-e", "!doctor " + TABLE + " --apply --yes");
            return true;
        } catch (IOException _) {
            return false;
        }
    }

    private boolean repeat(Bench bench, Chore chore, Random random) throws Exception {
        try (Connection connection = bench.connect();
                Statement session = connection.createStatement()) {
            while (busy) {
                chore.step(session, random);
            }
        }
        return true;
    }

    /** Into a new partition or an old one. */
    private void insert(Statement session, Random random) {
        String row = "inserted " + inserts.incrementAndGet();
        try {
            session.execute(
                    "insert into " + TABLE + " partition (p='w" + random.nextInt(12) + "') select '" + row + "'");
            rows.add(row);
        } catch (SQLException e) {
            System.err.println("bench: the writer was refused: " + e.getMessage());
        }
    }

    /** As a job's staging directories do, in bursts. */
    private static void churn(Path partition, Random random) throws IOException, InterruptedException {
        for (int i = random.nextInt(400); i > 0; i--) {
            Path staging = partition.resolve(".staging-" + i);
            Files.createDirectories(staging.resolve("attempt"));
            Thread.sleep(1);
            PathUtils.deleteDirectory(staging);
        }
        Thread.sleep(random.nextInt(500));
    }

    private static void list(Statement session, Path directory, Random random) throws InterruptedException {
        try {
            session.execute("dfs -ls file:" + directory);
        } catch (SQLException _) {
            // It is only here to compete for the server's output.
        }
        Thread.sleep(random.nextInt(20));
    }

    /** As a backfill does: the files first, and then the partition. */
    private boolean restore(Bench bench, Path root, String value, long delayMillis) throws Exception {
        Thread.sleep(delayMillis);
        put(root, value);
        bench.sql(add(value));
        return true;
    }

    private void put(Path root, String value) throws IOException {
        files.add(Files.writeString(
                Files.createDirectories(root.resolve("p=" + value)).resolve("data"), value + "\n"));
        rows.add(value);
    }

    private static String add(String value) {
        return "alter table " + TABLE + " add if not exists partition (p='" + value + "')";
    }

    /** The first column of the last statement. */
    private static List<String> read(Bench bench, String... statements) throws SQLException {
        try (Connection connection = bench.connect();
                Statement session = connection.createStatement()) {
            for (String sql : statements) {
                session.execute(sql);
            }
            List<String> values = new ArrayList<>();
            for (ResultSet result = session.getResultSet(); result.next(); ) {
                values.add(result.getString(1));
            }
            return values;
        }
    }
}
