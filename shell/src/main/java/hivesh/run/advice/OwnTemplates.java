package hivesh.run.advice;

import hivesh.config.Directories;
import hivesh.config.FileErrors;
import hivesh.config.Setting;
import hivesh.config.Settings;
import hivesh.run.Shell;
import hivesh.sql.ScriptException;
import hivesh.sql.ScriptFile;
import hivesh.template.Snippet;
import hivesh.template.Template;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The {@code .sql} files in the user's and the team's template folders. */
public final class OwnTemplates {
    private OwnTemplates() {}

    /** By name. A built-in template hides the user's of that name, and the user's hides the team's. */
    public static List<Snippet> load(Settings settings, Directories directories, Consumer<String> problems) {
        List<Path> folders = new ArrayList<>();
        Path own = directories.config().resolve("templates");
        if (Files.exists(own)) {
            folders.add(own);
        }
        settings.get(Setting.TEMPLATE_DIRS).forEach(folder -> folders.add(directories.expand(folder)));
        Map<String, Snippet> byName = new TreeMap<>();
        for (Path folder : folders) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "[!.]*.{sql,SQL}")) {
                for (Path file : files) {
                    read(file, settings, problems).ifPresent(snippet -> byName.putIfAbsent(snippet.name(), snippet));
                }
            } catch (IOException e) {
                problems.accept("cannot read the templates in " + folder + ": " + FileErrors.reason(e));
            }
        }
        return byName.values().stream()
                .filter(snippet -> Template.named(snippet.name()).isEmpty())
                .toList();
    }

    public static List<Snippet> load(Shell shell) {
        return load(shell.settings(), shell.workspace().directories(), shell.messages()::warning);
    }

    /** The names of the built-in templates, then of these. */
    public static List<String> allNames(List<Snippet> own) {
        return Stream.concat(
                        Template.all().stream().map(Template::name),
                        own.stream().map(Snippet::name))
                .toList();
    }

    private static Optional<Snippet> read(Path file, Settings settings, Consumer<String> problems) {
        try {
            String name = String.valueOf(file.getFileName()).replaceFirst("\\.\\w+$", "");
            return Optional.of(Snippet.parse(
                    name,
                    ScriptFile.read(file, settings.get(Setting.ENCODING))
                            .source()
                            .text()));
        } catch (ScriptException e) {
            problems.accept(String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }
}
