package hivesh.connect;

import hivesh.config.Directories;
import hivesh.config.Secrets;
import hivesh.sql.Assignment;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Builds a URL as Beeline does: from beeline-site.xml, then beeline-hs2-connection.xml, then hive-site.xml for the gaps. */
public final class SiteDiscovery {
    private static final String NAMED_URL = "beeline.hs2.jdbc.url.";
    private static final String USER_OPTION = "beeline.hs2.connection.";

    /** A URL, with the user and password that go beside it. */
    record Found(String url, Map<String, String> properties) {}

    private final SiteFiles files;

    public SiteDiscovery(Map<String, String> environment, Directories directories) {
        this.files = new SiteFiles(environment, directories);
    }

    /** Every server that beeline-site.xml leads to, those behind ZooKeeper included, with secrets masked. */
    public List<String> serverUrls() throws ConnectFailure {
        List<String> urls = new ArrayList<>();
        for (Map.Entry<String, String> named : namedUrls().entrySet()) {
            if (named.getValue().contains("serviceDiscoveryMode=zooKeeper")) {
                new UrlTarget(named.getValue(), Map.of()).locate().forEach(server -> urls.add(server.publicUrl()));
            } else if (!named.getKey().equals("default")) {
                urls.add(Secrets.mask(named.getValue()));
            }
        }
        return urls;
    }

    /** The URLs in beeline-site.xml, by name. The name {@code default} holds another name. */
    public Map<String, String> namedUrls() throws ConnectFailure {
        return withPrefix(files.read("beeline-site.xml").orElse(Map.of()), NAMED_URL);
    }

    /** The connection of this name, or without one the default. */
    Optional<Found> find(@Nullable String name) throws ConnectFailure {
        Map<String, String> urls = namedUrls();
        String chosen = name != null ? name : urls.get("default");
        String named = chosen == null ? null : urls.get(chosen);
        if (name == null && chosen != null && named == null) {
            throw new ConnectFailure(
                    "beeline-site.xml makes " + chosen + " the default, but has no " + NAMED_URL + chosen);
        }
        Optional<Map<String, String>> userFile = files.read("beeline-hs2-connection.xml");
        if (named == null && (name != null || userFile.isEmpty())) {
            return Optional.empty();
        }
        Map<String, String> options = withPrefix(userFile.orElse(Map.of()), USER_OPTION);
        if (userFile.isPresent()) {
            fromHiveSite(files.read("hive-site.xml").orElse(Map.of()), named == null && !options.containsKey("hosts"))
                    .forEach(options::putIfAbsent);
        }
        Map<String, String> properties = takeProperties(options);
        String hosts = options.remove("hosts");
        String database = Objects.requireNonNullElse(options.remove("defaultDB"), "default");
        return Optional.of(new Found(
                withOptions(named != null ? named : "jdbc:hive2://" + hosts + "/" + database, options), properties));
    }

    /** Moves out what the driver takes beside the URL, where no character needs quoting. */
    private static Map<String, String> takeProperties(Map<String, String> options) {
        Map<String, String> properties = new LinkedHashMap<>();
        for (String key : List.of("user", "password")) {
            Optional.ofNullable(options.remove(key)).ifPresent(value -> properties.put(key, value));
        }
        for (String kind : List.of("hiveconf", "hivevar")) {
            String list = Objects.requireNonNullElse(options.remove(kind), "");
            Arrays.stream(list.split(","))
                    .flatMap(pair -> Assignment.parse(pair).stream())
                    .forEach(pair -> properties.put(kind + ":" + pair.key(), pair.value()));
        }
        return properties;
    }

    private static String withOptions(String url, Map<String, String> options) {
        String head = url.replaceFirst("[?#].*", "");
        StringBuilder merged = new StringBuilder(head);
        if (head.indexOf('/', "jdbc:hive2://".length()) < 0) {
            merged.append('/');
        }
        options.forEach((key, value) -> {
            if (!head.contains(";" + key + "=")) {
                merged.append(';')
                        .append(key)
                        .append('=')
                        .append(URLEncoder.encode(value, StandardCharsets.UTF_8).replace("+", "%20"));
            }
        });
        return merged + url.substring(head.length());
    }

    private static Map<String, String> fromHiveSite(Map<String, String> site, boolean needsHosts) {
        Map<String, String> options = new LinkedHashMap<>();
        boolean http = "http".equalsIgnoreCase(site.get("hive.server2.transport.mode"));
        if (needsHosts) {
            options.putAll(hosts(site, http));
        }
        if (Boolean.parseBoolean(site.get("hive.server2.use.SSL"))) {
            options.put("ssl", "true");
        }
        String authentication = site.getOrDefault("hive.server2.authentication", "");
        if (authentication.equalsIgnoreCase("KERBEROS")) {
            options.put("principal", site.getOrDefault("hive.server2.authentication.kerberos.principal", ""));
        } else if (authentication.equalsIgnoreCase("NOSASL")) {
            options.put("auth", "noSasl");
        }
        if (http) {
            options.put("transportMode", "http");
            options.put("httpPath", site.getOrDefault("hive.server2.thrift.http.path", "cliservice"));
        }
        return options;
    }

    private static Map<String, String> hosts(Map<String, String> site, boolean http) {
        if (Boolean.parseBoolean(site.get("hive.server2.support.dynamic.service.discovery"))) {
            String port = site.getOrDefault("hive.zookeeper.client.port", "2181");
            String quorum = Arrays.stream(
                            site.getOrDefault("hive.zookeeper.quorum", "").split(","))
                    .map(host -> host.contains(":") ? host.strip() : host.strip() + ":" + port)
                    .collect(Collectors.joining(","));
            return Map.of(
                    "hosts",
                    quorum,
                    "serviceDiscoveryMode",
                    "zooKeeper",
                    "zooKeeperNamespace",
                    site.getOrDefault("hive.server2.zookeeper.namespace", "hiveserver2"));
        }
        String host = site.getOrDefault("hive.server2.thrift.bind.host", "");
        String port = http
                ? site.getOrDefault("hive.server2.thrift.http.port", "10001")
                : site.getOrDefault("hive.server2.thrift.port", "10000");
        return Map.of("hosts", (host.isEmpty() ? "localhost" : host) + ":" + port);
    }

    private static Map<String, String> withPrefix(Map<String, String> properties, String prefix) {
        Map<String, String> found = new LinkedHashMap<>();
        properties.forEach((key, value) -> {
            if (key.startsWith(prefix)) {
                found.put(key.substring(prefix.length()), value);
            }
        });
        return found;
    }
}
