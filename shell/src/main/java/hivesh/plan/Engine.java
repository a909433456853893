package hivesh.plan;

import java.util.Arrays;
import java.util.Optional;

/** What runs a statement's jobs. */
public enum Engine {
    TEZ("Tez"),
    MR("MapReduce");

    /** The setting that chooses it. */
    public static final String KEY = "hive.execution.engine";

    private final String title;

    Engine(String title) {
        this.title = title;
    }

    /** The engine that a value of {@link #KEY} names. */
    public static Optional<Engine> named(String value) {
        return Arrays.stream(values())
                .filter(engine -> engine.name().equalsIgnoreCase(value))
                .findFirst();
    }

    public String title() {
        return title;
    }
}
