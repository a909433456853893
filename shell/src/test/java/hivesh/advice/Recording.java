package hivesh.advice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hivesh.session.Queries;
import hivesh.session.Rows;
import hivesh.session.SessionException;
import hivesh.testing.Project;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * A real server's answers, by question. To record them anew, point the suite at the server and run {@code CostRulesIT}
 * with {@code -Dhivesh.record=VERSION}.
 */
public final class Recording implements Queries {
    /** The rows, or else the error. */
    record Answer(List<List<String>> rows, String error) {}

    private static final ObjectMapper JSON = new ObjectMapper();
    /** The table properties that are never read, which are most of an extended plan. */
    private static final Pattern UNUSED = Pattern.compile("(?!partition_columns$|name$).*");

    private final Map<String, Answer> answers;

    private Recording(Map<String, Answer> answers) {
        this.answers = answers;
    }

    static Recording empty() {
        return new Recording(new TreeMap<>());
    }

    public static Recording of(String version) {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file(version)))) {
            return new Recording(JSON.readValue(in, new TypeReference<Map<String, Answer>>() {}));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Rows query(String sql, Map<String, String> overlay) throws SessionException {
        Answer answer = answers.get(question(sql, overlay));
        assertThat(answer).as("a recorded answer to %s", question(sql, overlay)).isNotNull();
        if (answer.error() != null) {
            throw new SessionException(SessionException.Kind.FAILED, answer.error());
        }
        return new Rows(List.of(), answer.rows());
    }

    /** The JSON of every plan in it. */
    public List<String> plans() {
        return answers.entrySet().stream()
                .filter(entry -> entry.getKey().startsWith("explain formatted")
                        && entry.getValue().error() == null)
                .map(entry -> entry.getValue().rows().getFirst().getFirst())
                .toList();
    }

    /** Passes new questions on, and keeps the answers. */
    Queries tap(Queries server) {
        return (sql, overlay) -> {
            if (answers.containsKey(question(sql, overlay)) && !sql.startsWith("use ")) {
                return query(sql, overlay);
            }
            try {
                Rows rows = server.query(sql, overlay);
                answers.put(
                        question(sql, overlay),
                        new Answer(sql.startsWith("explain formatted") ? trimmed(rows) : rows.rows(), null));
                return rows;
            } catch (SessionException e) {
                answers.put(question(sql, overlay), new Answer(null, e.getMessage()));
                throw e;
            }
        };
    }

    /** Saves it with the server's folder, the one that holds its warehouse, written as {@code /hive}. */
    void save(String version, String folder) throws IOException {
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file(version)))) {
            out.write(JSON.writerWithDefaultPrettyPrinter()
                    .writeValueAsString(answers)
                    .replace(folder, "/hive")
                    .getBytes(UTF_8));
        }
    }

    private static List<List<String>> trimmed(Rows plan) {
        JsonNode tree = JSON.readTree(String.join("\n", plan.lines()));
        for (JsonNode properties : tree.findValues("properties:")) {
            properties
                    .properties()
                    .removeIf(property -> UNUSED.matcher(property.getKey()).matches());
        }
        ((ObjectNode) tree).remove(List.of("cboInfo", "CBOPlan", "optimizedSQL"));
        return List.of(List.of(tree.toString()));
    }

    private static String question(String sql, Map<String, String> overlay) {
        return sql + " " + new TreeMap<>(overlay);
    }

    private static Path file(String version) {
        return Project.ROOT.resolve("shell/src/test/resources/hivesh/advice/hive-" + version + ".json.gz");
    }
}
