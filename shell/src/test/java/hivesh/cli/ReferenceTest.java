package hivesh.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hivesh.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ReferenceTest {
    private static final String UPDATE = "hivesh.test.update";

    static Stream<Arguments> pages() {
        return Stream.of(
                Arguments.of("docs/settings.md", Named.of("settings", Reference.settings())),
                Arguments.of("docs/commands.md", Named.of("commands", Reference.commands())),
                Arguments.of("docs/hivesh.1", Named.of("man page", Reference.manPage())));
    }

    @ParameterizedTest
    @MethodSource("pages")
    void aReferencePageSaysWhatTheCodeDoes(String name, String expected) throws IOException {
        Path page = Project.ROOT.resolve(name);
        if (Boolean.getBoolean(UPDATE)) {
            Files.writeString(page, expected);
        }
        assertThat(page)
                .content(UTF_8)
                .as("%s, which -D%s rewrites", name, UPDATE)
                .isEqualTo(expected);
    }

    @Test
    void everyLinkInTheManualLeadsToAFile() throws IOException {
        try (Stream<Path> files =
                Stream.concat(Stream.of(Project.ROOT.resolve("README.md")), Files.walk(Project.ROOT.resolve("docs")))) {
            for (Path page :
                    files.filter(file -> file.toString().endsWith(".md")).toList()) {
                Pattern.compile("]\\(([\\w./-]+)(#[\\w-]+)?\\)")
                        .matcher(Files.readString(page))
                        .results()
                        .forEach(link -> assertThat(page.resolveSibling(link.group(1)))
                                .as("linked from %s", page)
                                .exists());
            }
        }
    }
}
