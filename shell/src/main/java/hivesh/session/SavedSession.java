package hivesh.session;

import hivesh.config.Secrets;
import hivesh.connect.Endpoint;
import hivesh.sql.Assignment;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hive.service.rpc.thrift.TSessionHandle;
import org.jspecify.annotations.Nullable;

/**
 * A session as it is kept on disk: lines of a key, a blank and a URL-encoded value. It holds handles, and no password.
 *
 * @param fields each key's values, in order
 */
public record SavedSession(Map<String, List<String>> fields) {
    private static final String FORMAT = "1";

    static final String SECRET_STATE = "a setting or variable that holds a secret, which is never saved";

    static SavedSession of(Endpoint endpoint, TSessionHandle handle) {
        Map<String, List<String>> fields = new LinkedHashMap<>();
        fields.put("format", List.of(FORMAT));
        fields.put("handle", List.of(Handles.encode(handle.getSessionId())));
        fields.put("origin", List.of(endpoint.origin()));
        fields.put("host", List.of(endpoint.host()));
        fields.put("port", List.of(String.valueOf(endpoint.port())));
        fields.put("url", List.of(endpoint.publicUrl()));
        fields.put("user", List.of(endpoint.user()));
        fields.put("needs-secret", List.of(String.valueOf(endpoint.needsSecret())));
        return new SavedSession(fields);
    }

    SavedSession detached(String connection, @Nullable Operation operation, Request statement, SessionMemory memory) {
        List<String> journal = new ArrayList<>();
        memory.initialAssignments().forEach(assignment -> journal.add(assignment.sql()));
        journal.addAll(memory.journal());
        List<String> unreplayable = new ArrayList<>(memory.unreplayable());
        if (journal.removeIf(Secrets::containsSecret)) {
            unreplayable.add(SECRET_STATE);
        }
        for (Assignment given : memory.initialAssignments()) {
            if (!given.value().equals(given.value().strip())) {
                unreplayable.add(given.key() + ", whose blanks SET would drop");
            }
        }
        List<String> settings = statement.overlay().entrySet().stream()
                .map(setting -> setting.getKey() + "=" + setting.getValue())
                .toList();
        boolean runnable =
                !Secrets.containsSecret(statement.sql()) && settings.stream().noneMatch(Secrets::containsSecret);
        Map<String, List<String>> more = new LinkedHashMap<>(fields);
        more.put("connection", List.of(connection));
        more.put("detached", List.of(Instant.now().toString()));
        if (operation != null) {
            more.put("operation", List.of(Handles.encode(operation.handle().getOperationId())));
            more.put("reading", List.of(String.valueOf(operation.isFinished())));
        }
        more.put("statement", List.of(Secrets.mask(statement.sql())));
        more.put("runnable", List.of(String.valueOf(runnable)));
        more.put("setting", runnable ? settings : List.of());
        more.put("unreplayable", unreplayable);
        more.put("journal", journal);
        more.put("table", List.copyOf(memory.temporaryTables()));
        return new SavedSession(more);
    }

    /** Empty for a damaged file, or one in a later version's format. */
    static Optional<SavedSession> parse(String text) {
        Map<String, List<String>> fields = new LinkedHashMap<>();
        try {
            for (String line : text.lines().filter(line -> line.contains(" ")).toList()) {
                int blank = line.indexOf(' ');
                fields.computeIfAbsent(line.substring(0, blank), key -> new ArrayList<>())
                        .add(URLDecoder.decode(line.substring(blank + 1), StandardCharsets.UTF_8));
            }
        } catch (IllegalArgumentException _) {
            return Optional.empty();
        }
        return Optional.of(new SavedSession(fields))
                .filter(saved -> saved.one("format").equals(FORMAT)
                        && Handles.isWellFormed(saved.handle())
                        && saved.one("port").matches("\\d{1,5}"));
    }

    String text() {
        StringBuilder text = new StringBuilder();
        for (Map.Entry<String, List<String>> field : fields.entrySet()) {
            for (String value : field.getValue()) {
                text.append(field.getKey())
                        .append(' ')
                        .append(URLEncoder.encode(value, StandardCharsets.UTF_8))
                        .append('\n');
            }
        }
        return text.toString();
    }

    /** A short name for users: the start of the handle's public half. */
    public String id() {
        return handle().substring(0, 8);
    }

    public String url() {
        return one("url");
    }

    public String address() {
        return host() + ":" + one("port");
    }

    public String user() {
        return one("user");
    }

    /** How the user named the server, such as a profile; for finding the credentials again. */
    public String connection() {
        return one("connection");
    }

    public boolean needsSecret() {
        return Boolean.parseBoolean(one("needs-secret"));
    }

    public String detachedAt() {
        return one("detached");
    }

    /** The settings that held for the running statement alone. */
    public Map<String, String> settings() {
        Map<String, String> settings = new LinkedHashMap<>();
        fields.getOrDefault("setting", List.of()).stream()
                .flatMap(setting -> Assignment.parse(setting).stream())
                .forEach(setting -> settings.put(setting.key(), setting.value()));
        return settings;
    }

    /** Whether the statement was saved as it ran, with nothing masked or left out. A file that does not say, was not. */
    boolean isRunnable() {
        return Boolean.parseBoolean(one("runnable"));
    }

    List<String> unreplayable() {
        return fields.getOrDefault("unreplayable", List.of());
    }

    /** The statement that was left running, with its secrets masked, or nothing. */
    public String statement() {
        return one("statement");
    }

    public List<String> temporaryTables() {
        return fields.getOrDefault("table", List.of());
    }

    String handle() {
        return one("handle");
    }

    String origin() {
        return one("origin");
    }

    String host() {
        return one("host");
    }

    int port() {
        return Integer.parseInt(one("port"));
    }

    String operation() {
        return one("operation");
    }

    /** Whether rows may have been taken from the operation's result already. */
    boolean wasReading() {
        return Boolean.parseBoolean(one("reading"));
    }

    List<String> journal() {
        return fields.getOrDefault("journal", List.of());
    }

    @Override
    public String toString() {
        return "session " + id();
    }

    private String one(String key) {
        return fields.getOrDefault(key, List.of("")).getFirst();
    }
}
