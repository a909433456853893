package hivesh.lesson;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import hivesh.advice.Rules;
import hivesh.config.ConfigException;
import hivesh.run.ExitCode;
import hivesh.run.Failure;
import hivesh.sql.ScriptException;
import hivesh.sql.ScriptFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.dataformat.toml.TomlMapper;

/** {@code lesson.toml}, in which a key that is left out is empty. */
record LessonFile(
        @JsonSetter(nulls = Nulls.FAIL) Lesson.Text en,
        @JsonSetter(nulls = Nulls.FAIL) Lesson.Text zh,
        @JsonSetter(nulls = Nulls.FAIL) Lesson.Goal goal) {
    static final String NAME = "lesson.toml";

    private static final TomlMapper TOML = TomlMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.KEBAB_CASE)
            .changeDefaultNullHandling(_ -> JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY))
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .build();

    static Lesson read(Path folder) throws Failure {
        Path path = folder.resolve(NAME);
        try {
            JsonNode tables =
                    TOML.readTree(ScriptFile.read(path, UTF_8).source().text());
            List.of("en", "zh", "goal").forEach(tables::withObjectProperty);
            LessonFile file = TOML.treeToValue(tables, LessonFile.class);
            Lesson lesson = new Lesson(
                    String.valueOf(folder.getFileName()).replaceFirst("^\\d+-", ""),
                    folder,
                    file.en,
                    Optional.of(file.zh).filter(text -> !text.title().isEmpty()),
                    file.goal);
            check(lesson);
            return lesson;
        } catch (JacksonException e) {
            int line = e.getLocation() == null ? 0 : e.getLocation().getLineNr();
            throw new Failure(
                    ExitCode.USAGE,
                    path + (line > 0 ? ":" + line : "") + ": "
                            + e.getOriginalMessage().replaceAll(" \\(class .*| of type `.*?`", ""));
        } catch (ScriptException | ConfigException | IllegalArgumentException | UnsupportedOperationException e) {
            throw new Failure(ExitCode.USAGE, path + ": " + e.getMessage());
        }
    }

    private static void check(Lesson lesson) throws ConfigException {
        if (lesson.english().title().isEmpty()) {
            throw new ConfigException("[en] needs a title");
        }
        for (Path script : List.of(lesson.setup(), lesson.start(), lesson.solution())) {
            if (!Files.isRegularFile(script)) {
                throw new ConfigException("there is no " + script.getFileName() + " beside it");
            }
        }
        Lesson.Goal goal = lesson.goal();
        for (String rule :
                Stream.concat(goal.rules().stream(), goal.shown().stream()).toList()) {
            Rules.named(rule);
        }
        Stream.concat(Stream.of(goal.planLacks()), goal.settings().values().stream())
                .forEach(Pattern::compile);
    }
}
