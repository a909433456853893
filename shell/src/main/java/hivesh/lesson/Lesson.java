package hivesh.lesson;

import hivesh.config.Language;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A folder with a {@code lesson.toml} and the scripts that go with it.
 *
 * @param id the folder's name, without the number that puts it in order
 */
public record Lesson(String id, Path folder, Text english, Optional<Text> chinese, Goal goal) {
    /** What the learner reads, in one language. */
    record Text(String title, String intro, List<String> hints, String outro) {}

    /**
     * What an answer must achieve.
     *
     * @param rules none of these may fire on it
     * @param shown further cost rules that the prompt shows in this lesson
     * @param rows a query for what a write has written; empty where the answer is itself a query
     * @param clear a statement that empties the target before each attempt
     * @param planLacks a pattern that the answer's EXPLAIN must not hold
     * @param settings for each Hive setting, a pattern that its value must match
     */
    record Goal(
            List<String> rules,
            List<String> shown,
            String rows,
            String clear,
            boolean ordered,
            Map<Figure, Long> atMost,
            Map<Figure, Long> atLeast,
            String planLacks,
            Map<String, String> settings) {
        boolean isAboutWrites() {
            return !rows.isEmpty();
        }
    }

    Text text(Language language) {
        return language == Language.ZH ? chinese.orElse(english) : english;
    }

    Path setup() {
        return folder.resolve("setup.sql");
    }

    Path start() {
        return folder.resolve("before.sql");
    }

    Path solution() {
        return folder.resolve("after.sql");
    }
}
