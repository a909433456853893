package hivesh.testing;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.function.Supplier;

/** Waits for something that another process does. */
public final class Await {
    private Await() {}

    public static void until(String what, Callable<Boolean> condition) {
        until(Duration.ofMinutes(1), () -> what, condition);
    }

    public static void until(Duration limit, Supplier<String> what, Callable<Boolean> condition) {
        long deadline = System.nanoTime() + limit.toNanos();
        try {
            while (!condition.call()) {
                if (System.nanoTime() > deadline) {
                    throw new AssertionError("waited " + limit.toSeconds() + " s for " + what.get());
                }
                Thread.sleep(10);
            }
        } catch (Exception e) {
            throw new AssertionError("failed while waiting for " + what.get(), e);
        }
    }
}
