package hivesh.lesson;

import hivesh.config.Directories;
import hivesh.config.FileErrors;
import hivesh.config.Installation;
import hivesh.config.Language;
import hivesh.config.PrivateFiles;
import hivesh.config.Setting;
import hivesh.config.Settings;
import hivesh.config.Spelling;
import hivesh.result.TerminalText;
import hivesh.run.ExitCode;
import hivesh.run.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The lessons, the built-in ones first, and which of them the user has passed. */
public final class Course {
    private final List<Lesson> lessons;
    private final Path progressFile;

    private Course(List<Lesson> lessons, Path progressFile) {
        this.lessons = lessons;
        this.progressFile = progressFile;
    }

    public static Course load(Directories directories, Settings settings) throws Failure {
        List<Path> folders = new ArrayList<>(List.of(samples().resolve("tuning")));
        Optional.of(directories.config().resolve("lessons"))
                .filter(Files::isDirectory)
                .ifPresent(folders::add);
        settings.get(Setting.LESSON_PATH)
                .forEach(folder -> folders.add(directories.expand(folder).toAbsolutePath()));
        // A later folder's lesson replaces one of the same name.
        Map<String, Lesson> byId = new LinkedHashMap<>();
        for (Path folder : folders) {
            try (Stream<Path> entries = Files.list(folder)) {
                for (Path entry : entries.filter(path -> Files.exists(path.resolve(LessonFile.NAME)))
                        .sorted()
                        .toList()) {
                    Lesson lesson = LessonFile.read(entry);
                    byId.put(lesson.id(), lesson);
                }
            } catch (IOException e) {
                throw new Failure(ExitCode.USAGE, "cannot read the lessons in " + folder + ": " + FileErrors.reason(e));
            }
        }
        return new Course(List.copyOf(byId.values()), directories.state().resolve("lessons-passed"));
    }

    static Path samples() {
        return Installation.root().resolve("samples");
    }

    public List<String> ids() {
        return lessons.stream().map(Lesson::id).toList();
    }

    /** By its name or its number in the list. */
    public Lesson named(String name) throws Failure {
        int index = name.matches("\\d{1,4}") ? Integer.parseInt(name) - 1 : ids().indexOf(name);
        if (index < 0 || index >= lessons.size()) {
            throw new Failure(ExitCode.USAGE, "no lesson is called " + name + Spelling.suggestion(name, ids()));
        }
        return lessons.get(index);
    }

    /** The first that has not been passed; after the last, the course starts over. */
    public Lesson due() throws Failure {
        List<String> passed = passed();
        return lessons.stream()
                .filter(lesson -> !passed.contains(lesson.id()))
                .findFirst()
                .orElse(lessons.getFirst());
    }

    public String list(Language language) throws Failure {
        List<String> passed = passed();
        return lessons.stream()
                .map(lesson -> TerminalText.printable(String.format(
                                Locale.ROOT,
                                "%s %2d  %-16s %s",
                                passed.contains(lesson.id()) ? "[x]" : "[ ]",
                                number(lesson),
                                lesson.id(),
                                lesson.text(language).title()))
                        + "\n")
                .collect(Collectors.joining());
    }

    int number(Lesson lesson) {
        return lessons.indexOf(lesson) + 1;
    }

    Optional<Lesson> after(Lesson lesson) {
        return lessons.stream().skip(number(lesson)).findFirst();
    }

    void markPassed(Lesson lesson) throws Failure {
        Set<String> passed = new LinkedHashSet<>(passed());
        passed.add(lesson.id());
        try {
            PrivateFiles.write(progressFile, String.join("\n", passed) + "\n");
        } catch (IOException e) {
            throw new Failure("cannot save your progress in " + progressFile + ": " + FileErrors.reason(e));
        }
    }

    private List<String> passed() throws Failure {
        try {
            return Files.exists(progressFile) ? Files.readAllLines(progressFile) : List.of();
        } catch (IOException e) {
            throw new Failure(ExitCode.USAGE, "cannot read " + progressFile + ": " + FileErrors.reason(e));
        }
    }
}
