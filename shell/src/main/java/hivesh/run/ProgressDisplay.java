package hivesh.run;

import hivesh.session.Progress;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A few lines that are redrawn while something runs: a bar for each stage, and the time so far. */
public final class ProgressDisplay implements AutoCloseable {
    private static final long QUIET_MILLIS = 500;
    private static final long REDRAW_MILLIS = 100;
    private static final int BAR_WIDTH = 24;
    private static final int MAX_STAGES = 12;

    private final String activity;
    private final @Nullable Consumer<List<String>> screen;
    private final @Nullable Timer timer;
    private final long started = System.nanoTime();
    private volatile Progress progress = new Progress(List.of());
    private boolean closed;

    ProgressDisplay(String activity, @Nullable Consumer<List<String>> screen) {
        this.activity = activity;
        this.screen = screen;
        this.timer = screen == null ? null : new Timer("hivesh-progress-display", true);
        if (timer != null) {
            timer.schedule(new Redraw(), QUIET_MILLIS, REDRAW_MILLIS);
        }
    }

    public boolean isVisible() {
        return screen != null;
    }

    public void update(Progress latest) {
        progress = latest;
    }

    @Override
    public synchronized void close() {
        if (timer != null && screen != null && !closed) {
            timer.cancel();
            screen.accept(List.of());
        }
        closed = true;
    }

    private synchronized void redraw() {
        if (closed || screen == null) {
            return;
        }
        List<Progress.Stage> stages = progress.stages();
        if (stages.size() > MAX_STAGES) {
            stages = stages.stream()
                    .sorted(Comparator.comparing(stage -> stage.fraction() >= 1))
                    .limit(MAX_STAGES)
                    .toList();
        }
        int nameWidth =
                stages.stream().mapToInt(stage -> stage.name().length()).max().orElse(0);
        List<String> lines = new ArrayList<>();
        for (Progress.Stage stage : stages) {
            int filled = (int) (Math.max(0, Math.min(1, stage.fraction())) * BAR_WIDTH);
            lines.add(stage.name() + " ".repeat(nameWidth - stage.name().length()) + " [" + "=".repeat(filled)
                    + " ".repeat(BAR_WIDTH - filled) + "] " + stage.detail());
        }
        lines.add(activity + " " + Elapsed.since(started, 1));
        screen.accept(lines);
    }

    private final class Redraw extends TimerTask {
        @Override
        public void run() {
            redraw();
        }
    }
}
