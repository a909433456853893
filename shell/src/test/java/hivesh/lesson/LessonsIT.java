package hivesh.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import hivesh.testing.Hivesh;
import hivesh.testing.Hivesh.Result;
import hivesh.testing.Project;
import hivesh.testing.Pty;
import hivesh.testing.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Plays the lessons. Each has a plausible wrong answer, and some another right one, in this package's resources. */
class LessonsIT {
    private static final Path ANSWERS = Project.ROOT.resolve("shell/src/test/resources/hivesh/lesson");
    private static final Path BUILT_IN = Project.ROOT.resolve("samples/tuning");

    private final Hivesh hivesh =
            Hivesh.create().withEnv("XDG_DATA_HOME", TestServer.shared().dataHome());

    static List<String> lessons() throws IOException {
        try (Stream<Path> entries = Files.list(BUILT_IN)) {
            return entries.filter(Files::isDirectory)
                    .map(folder -> folder.getFileName().toString())
                    .sorted()
                    .toList();
        }
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("lessons")
    void onlyARightAnswerPasses(String folder) throws IOException {
        String id = folder.substring(3);
        Path wrong = ANSWERS.resolve(id + ".wrong.sql");
        Path other = ANSWERS.resolve(id + ".right.sql");
        String script = "!try\n!check\n" + attempt(wrong)
                + attempt(BUILT_IN.resolve(folder).resolve("after.sql")) + (Files.exists(other) ? attempt(other) : "");
        Result result =
                hivesh.withTimeout(Duration.ofMinutes(5)).withInput(script).run("learn", id, "--advice=warn");

        assertThat(result.lines().stream()
                        .filter(line -> line.matches("(Not yet|Passed).*"))
                        .map(line -> line.startsWith("Passed")))
                .as("%s", result)
                .containsExactlyElementsOf(
                        Files.exists(other) ? List.of(false, false, true, true) : List.of(false, false, true));
        // The wrong answer's first line is a comment with what the learner must be told.
        assertThat(result.out()).contains(Files.readAllLines(wrong).getFirst().substring(3));
        assertThat(result.err()).as("the starting point's warning").contains("More: !why");
    }

    @Test
    void aLearnerAtThePromptIsWarnedHelpedCheckedAndRemembered() {
        try (Pty terminal = hivesh.terminal("learn")) {
            terminal.await("1. Reading a plan").await("hivesh_learn (tez)> ");
            terminal.enter("!check").await("run your query first");
            terminal.enter("!try").await("no-partition-filter").await("Map 1").await("(tez)> ");
            terminal.enter("!hint").await("show partitions events");
            terminal.enter("!solution").await("where pt = '20260517'");
            terminal.enter("select category, sum(1.0) from events where pt > '20260516' group by category;")
                    .await("5 rows")
                    .await("(tez)> ");
            terminal.enter("!check")
                    .await("Passed")
                    .await("partitions")
                    .await("7")
                    .await("1")
                    .await("!next");
            terminal.enter("!connect " + TestServer.shared().url())
                    .await("not connected")
                    .enter("!next")
                    .await("sandbox only");
        }
        assertThat(hivesh.run("learn", "--list").lines())
                .filteredOn(line -> line.startsWith("[x]"))
                .singleElement()
                .asString()
                .contains("plans");
    }

    @Test
    void lessonsAndRulePagesFollowTheLocaleOrTheFlag() {
        assertThat(hivesh.withEnv("LC_ALL", "zh_CN.UTF-8")
                        .run("learn", "--list")
                        .out())
                .contains("读懂执行计划");
        assertThat(hivesh.withEnv("LANG", "zh_CN.UTF-8")
                        .run("learn", "--list", "--lang=en")
                        .out())
                .contains("Reading a plan");
        assertThat(hivesh.run("rules", "cross-join", "--lang=zh").out()).contains("何时可以忽略");
    }

    @Test
    void aClusterIsRefused() {
        assertThat(hivesh.run("learn", "-u", TestServer.shared().url()))
                .returns(1, Result::exitCode)
                .extracting(Result::err)
                .asString()
                .contains("sandbox only");
    }

    @Test
    void aTeamAddsLessonsAsFiles() throws IOException {
        hivesh.write("team/sums/setup.sql", "");
        hivesh.write("team/sums/before.sql", "select 6 + 7;");
        hivesh.write("team/sums/after.sql", "select 6 * 7;");
        hivesh.write("team/sums/lesson.toml", "\uFEFF[en]\r\ntitle = 'Sums'\r\n");
        assertThat(hivesh.withInput("!try\n!check\nselect 42.0;\n!check\n")
                        .run("learn", "sums", "--lesson-path=team", "--lang=zh")
                        .out())
                .containsSubsequence("Sums", "1 row missing", "42", "Passed");

        hivesh.write("team/sums/lesson.toml", "[en]\ntitle = 'Sums'\n[goal]\nrulez = []\n");
        assertThat(hivesh.run("learn", "--list", "--lesson-path=team").err()).contains("lesson.toml", "rulez");
    }

    private static String attempt(Path script) {
        return "source " + script + ";\n!check\n";
    }
}
