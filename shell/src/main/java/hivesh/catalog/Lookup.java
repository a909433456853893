package hivesh.catalog;

/** What the server told. An answer that failed or may be partial has no value, so it cannot pass for an empty one. */
public sealed interface Lookup<T> {
    /** The whole answer. */
    record Known<T>(T value) implements Lookup<T> {}

    /** Nothing follows from it. */
    record Unknown<T>() implements Lookup<T> {}
}
