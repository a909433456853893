package hivesh.advice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hivesh.config.Language;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.stream.Stream;

/** The text files that ship in this package. */
public final class Resources {
    private Resources() {}

    /** A rule's page in Markdown: the file of the same name in {@code docs/rules}. */
    public static String page(Rule rule, Language language) {
        return read("pages/" + (language == Language.ZH ? "zh/" : "") + rule.id() + ".md");
    }

    /** The line under the page's title. */
    public static String summary(Rule rule, Language language) {
        return page(rule, language)
                .lines()
                .filter(line -> !line.isBlank())
                .skip(1)
                .findFirst()
                .orElseThrow();
    }

    /** The lines of a list, without its comments. */
    public static Stream<String> lines(String name) {
        return read(name).lines().filter(line -> !line.startsWith("#"));
    }

    private static String read(String name) {
        try (InputStream in = requireNonNull(Resources.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
