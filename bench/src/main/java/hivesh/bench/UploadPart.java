package hivesh.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.FutureTask;

/** A file that the server cannot see goes over SQL, while a second client keeps asking for a plan. */
final class UploadPart implements Part {
    private static final int BYTES = 32 << 20;
    private static final double MEGABYTES = BYTES / 1e6;
    private static final double LEAST_RATE = 2;
    private static final double LONGEST_WAIT = 3;
    private static final long PAUSE_MILLIS = 250;
    private static final String COLUMNS =
            " (id bigint, user_id string, category string, url string, amount decimal(9,2), ts timestamp)";

    @Override
    public void run(Bench bench, Report report) throws Exception {
        Path contents = Files.createDirectories(bench.work().resolve("upload/contents"));
        Path disk = Files.createDirectories(bench.work().resolve("upload/disk"));
        long rows = write(contents.resolve("events.csv"));
        bench.sql(
                "drop table if exists uploaded",
                "drop table if exists imported",
                "create table uploaded" + COLUMNS
                        + " row format delimited fields terminated by ',' tblproperties ('skip.header.line.count'='1')",
                "create table imported" + COLUMNS + " stored as orc");
        Client client = withPrivateDisk(bench.hivesh(), contents, disk)
                .with(List.of("--upload=sql", "--outputformat=tsv2", "--showHeader=false"));
        String load = "load data local inpath 'events.csv' overwrite into table uploaded";
        client.warmUp(1, "-e", load);

        FutureTask<Cost> upload = new FutureTask<>(() -> client.run("-e", load));
        double longestWait = askMeanwhile(bench, upload);
        double rate = MEGABYTES / upload.get().wall();
        report.check(
                "32 MB over SQL, launch to exit",
                String.format(Locale.ROOT, "%.1f MB/s", rate),
                "",
                "",
                "≥ 2 MB/s",
                rate >= LEAST_RATE);
        report.under("32 MB over SQL, another client's longest wait", "s", longestWait, LONGEST_WAIT);
        report.under("32 MB over SQL, peak memory", "MB", upload.get().memory(), MemoryPart.LIMIT_MB);

        Cost imported = client.run("-e", "!import events.csv imported");
        report.beside(
                "The same file by !import into ORC",
                "s",
                imported.wall(),
                "LOAD",
                upload.get().wall());
        client.run("-e", "select count(ts) from uploaded; select count(ts) from imported");
        List<String> counts = Files.readAllLines(client.output());
        report.check(
                "Rows loaded and imported",
                String.join(", ", counts),
                "",
                "",
                String.valueOf(rows),
                counts.equals(List.of(String.valueOf(rows), String.valueOf(rows))));
    }

    /** Runs the upload, and returns the longest time in seconds that another session's statement took meanwhile. */
    private static double askMeanwhile(Bench bench, FutureTask<Cost> upload) throws SQLException, InterruptedException {
        long longest = 0;
        try (Connection connection = DriverManager.getConnection(
                        bench.address().url(),
                        bench.address().user(),
                        bench.address().password());
                Statement statement = connection.createStatement()) {
            statement.execute("select 1");
            new Thread(upload).start();
            while (!upload.isDone()) {
                long started = System.nanoTime();
                statement.execute("select 1");
                longest = Math.max(longest, System.nanoTime() - started);
                Thread.sleep(PAUSE_MILLIS);
            }
        }
        return longest / 1e9;
    }

    private static Client withPrivateDisk(Client client, Path contents, Path disk) {
        List<String> command = new ArrayList<>(List.of(
                "unshare",
                "--map-root-user",
                "--mount",
                "sh",
                "-c",
                "mount --bind \"$0\" \"$1\" && cd \"$1\" && shift && HIVESH_JAVA_OPTS=-Djava.io.tmpdir=$PWD exec \"$@\"",
                contents.toString(),
                disk.toString()));
        command.addAll(client.command());
        return new Client(client.name(), command, client.environment(), client.output(), false);
    }

    /** Random ids, tokens and amounts, so that the file compresses no better than a real log. Returns its rows. */
    private static long write(Path file) throws IOException {
        Random random = new Random(1);
        List<String> categories = List.of("car", "finance", "game", "travel", "food");
        long rows = 0;
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("id,user_id,category,url,amount,ts\n");
            for (long written = 0; written < BYTES; rows++) {
                String row = String.format(
                        Locale.ROOT,
                        "%d,u%08x,%s,https://example.com/item/%d?session=%016x,%d.%02d,2026-05-17 %02d:%02d:%02d\n",
                        rows,
                        random.nextInt(),
                        categories.get(random.nextInt(categories.size())),
                        random.nextInt(100_000),
                        random.nextLong(),
                        random.nextInt(1000),
                        random.nextInt(100),
                        random.nextInt(24),
                        random.nextInt(60),
                        random.nextInt(60));
                out.write(row);
                written += row.length();
            }
        }
        return rows;
    }
}
