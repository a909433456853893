package hivesh.session;

import hivesh.connect.ConnectFailure;
import hivesh.session.Progress.Stage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hive.service.rpc.thrift.TGetOperationStatusReq;
import org.apache.hive.service.rpc.thrift.TProgressUpdateResp;

/** Follows a running statement for a user who is watching: Tez vertices from the server's monitor, MR stages from its log. */
final class ProgressWatch implements AutoCloseable {
    /** The server holds a request for progress for up to 30 seconds while there is none. */
    private static final Patience MONITOR_WAIT = Patience.of(Duration.ofSeconds(60));

    private final Operation operation;
    private final Request request;
    private final Map<String, Stage> mapReduceStages = new LinkedHashMap<>();
    private final Cancellation done = new Cancellation();
    private boolean started;

    ProgressWatch(Operation operation, Request request) {
        this.operation = operation;
        this.request = request;
    }

    boolean wantsLog(boolean ended) {
        return request.log() != null || (request.progress() != null && !ended);
    }

    void onLogLine(String line) {
        if (request.log() != null) {
            request.log().accept(line);
        }
        if (request.progress() != null && line.contains(" map = ")) {
            Matcher report = Patterns.MAP_REDUCE.matcher(line);
            if (report.find()) {
                int map = Integer.parseInt(report.group(2));
                int reduce = Integer.parseInt(report.group(3));
                mapReduceStages.put(
                        report.group(1),
                        new Stage(report.group(1), (map + reduce) / 200.0, "map " + map + "%, reduce " + reduce + "%"));
                request.progress().accept(new Progress(List.copyOf(mapReduceStages.values())));
            }
        }
    }

    /** Starts asking for Tez's progress, on a spare link so that the wait for it delays nothing. */
    void start(long operationStarted) {
        Consumer<Progress> listener = request.progress();
        if (listener != null && !started) {
            started = true;
            Daemons.start("progress", () -> follow(listener, operationStarted));
        }
    }

    @Override
    public void close() {
        done.cancel();
    }

    private void follow(Consumer<Progress> listener, long operationStarted) {
        TGetOperationStatusReq ask = new TGetOperationStatusReq(operation.handle());
        ask.setGetProgressUpdate(true);
        try {
            while (!done.isCancelled()) {
                try {
                    TProgressUpdateResp update = operation
                            .server()
                            .dialer()
                            .onSpare(client -> client.GetOperationStatus(ask), MONITOR_WAIT, done)
                            .getProgressUpdateResponse();
                    // The monitor belongs to the session, and can still be the last statement's.
                    if (update != null && update.getStartTime() >= operationStarted && !done.isCancelled()) {
                        vertices(update).ifPresent(listener);
                    }
                    done.sleep(Duration.ofMillis(100));
                } catch (ConnectFailure _) {
                    done.sleep(Duration.ofSeconds(5));
                }
            }
        } catch (SessionException _) {
            // The statement has ended.
        }
    }

    private static Optional<Progress> vertices(TProgressUpdateResp update) {
        List<String> headers = update.getHeaderNames();
        List<Stage> stages = new ArrayList<>();
        for (List<String> row : update.getRows()) {
            int total = count(row, headers.indexOf("TOTAL"));
            int completed = count(row, headers.indexOf("COMPLETED"));
            int running = count(row, headers.indexOf("RUNNING"));
            int failed = count(row, headers.indexOf("FAILED"));
            String detail = total <= 0
                    ? "waiting"
                    : completed + "/" + total + " tasks" + (running > 0 ? ", " + running + " running" : "")
                            + (failed > 0 ? ", " + failed + " failed" : "");
            stages.add(new Stage(
                    row.getFirst().replaceAll("[ .]+$", ""), total <= 0 ? 0 : (double) completed / total, detail));
        }
        return stages.isEmpty() ? Optional.empty() : Optional.of(new Progress(stages));
    }

    private static int count(List<String> row, int column) {
        String text = column >= 0 && column < row.size() ? row.get(column).strip() : "";
        return text.matches("\\d{1,9}") ? Integer.parseInt(text) : 0;
    }

    private static final class Patterns {
        static final Pattern MAP_REDUCE = Pattern.compile("(Stage-\\d+) map = (\\d{1,3})%, +reduce = (\\d{1,3})%");
    }
}
