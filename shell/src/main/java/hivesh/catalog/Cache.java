package hivesh.catalog;

import hivesh.session.SessionException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;

/** Answers from the server, kept for a few minutes because other people change tables too. Thread-safe. */
final class Cache {
    private static final Duration LIFETIME = Duration.ofMinutes(5);

    /** {@code table} is the unqualified table that the answer is about, or empty for lists of names. */
    record Key(String table, Object question) {}

    interface Loader<T> {
        T load() throws SessionException;
    }

    private record Answer(Object value, long takenAt) {}

    private final Map<Key, Answer> answers = new ConcurrentHashMap<>();
    private final AtomicLong invalidations = new AtomicLong();

    /** Holds no lock while loading, so a slow server never blocks a reader. */
    <T> T get(Key key, Loader<T> loader) throws SessionException {
        Optional<T> cached = peek(key);
        if (cached.isPresent()) {
            return cached.get();
        }
        long before = invalidations.get();
        T value = loader.load();
        synchronized (this) {
            if (invalidations.get() == before) {
                answers.put(key, new Answer(value, System.nanoTime()));
            }
        }
        return value;
    }

    @SuppressWarnings("unchecked") // Each kind of question has one type of answer.
    <T> Optional<T> peek(Key key) {
        return Optional.ofNullable(answers.get(key)).filter(Cache::isFresh).map(answer -> (T) answer.value());
    }

    synchronized void invalidate(Predicate<String> table) {
        invalidations.incrementAndGet();
        answers.entrySet().removeIf(entry -> table.test(entry.getKey().table()) || !isFresh(entry.getValue()));
    }

    private static boolean isFresh(Answer answer) {
        return System.nanoTime() - answer.takenAt() < LIFETIME.toNanos();
    }
}
