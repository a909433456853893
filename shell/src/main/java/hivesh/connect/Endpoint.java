package hivesh.connect;

import hivesh.config.Secrets;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * One server, and all that is needed to log in and open a session there.
 *
 * @param origin the hosts as the user gave them, which for ZooKeeper are not this server
 * @param options the driver's options, user and password among them
 */
public record Endpoint(
        String origin,
        String host,
        int port,
        String database,
        Map<String, String> options,
        Map<String, String> hiveConfs,
        Map<String, String> hiveVars) {
    /** The one option that is not the driver's. */
    static final String KEYTAB = "hiveshKeytab";

    private static final String PROXY_USER = "hive.server2.proxy.user";

    public String address() {
        return (host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host) + ":" + port;
    }

    public String user() {
        return options.getOrDefault("user", "");
    }

    public boolean isHttp() {
        return "http".equalsIgnoreCase(options.get("transportMode"));
    }

    public boolean isKerberos() {
        String auth = options.getOrDefault("auth", "");
        return options.containsKey("principal") && !auth.equals("noSasl") && !auth.equals("delegationToken");
    }

    /** Whether logging in takes something that {@link #publicUrl} leaves out. */
    public boolean needsSecret() {
        for (Map.Entry<String, String> option : options.entrySet()) {
            if (Secrets.isSecretName(option.getKey()) && !option.getValue().isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** The same login at another server. */
    public Endpoint at(String otherHost, int otherPort) {
        return new Endpoint(origin, otherHost, otherPort, database, options, hiveConfs, hiveVars);
    }

    /** A URL for this server that is safe to show and to store. */
    public String publicUrl() {
        Map<String, String> shown = new LinkedHashMap<>(options);
        shown.keySet().removeIf(key -> key.equals("user") || Secrets.isSecretName(key));
        return url(shown);
    }

    /** The URL for the driver, which gets the user and the password separately, since no quoting carries them all. */
    String driverUrl() {
        Map<String, String> passed = new LinkedHashMap<>(options);
        passed.remove("user");
        passed.remove("password");
        // Otherwise the driver sends an HTTP call again by itself, which doubles an INSERT or skips a batch.
        passed.put("retries", "0");
        passed.putIfAbsent("thrift.client.max.message.size", String.valueOf(1 << 30));
        return url(passed);
    }

    /** What the driver would send with OpenSession. */
    public Map<String, String> sessionConfiguration() {
        Map<String, String> configuration = new LinkedHashMap<>();
        hiveConfs.forEach((key, value) -> configuration.put("set:hiveconf:" + key, value));
        hiveVars.forEach((key, value) -> configuration.put("set:hivevar:" + key, value));
        configuration.put("use:database", database);
        copyOption("wmPool", configuration, "set:hivevar:wmpool");
        copyOption("ApplicationName", configuration, "set:hivevar:wmapp");
        copyOption("applicationName", configuration, "set:hivevar:wmapp");
        copyOption("hiveCreateAsExternalLegacy", configuration, "set:hiveconf:hive.create.as.external.legacy");
        copyOption(PROXY_USER, configuration, PROXY_USER);
        return configuration;
    }

    @Override
    public String toString() {
        return publicUrl();
    }

    private void copyOption(String option, Map<String, String> configuration, String key) {
        String value = options.get(option);
        if (value != null) {
            configuration.put(key, value);
        }
    }

    private String url(Map<String, String> withOptions) {
        StringBuilder path = new StringBuilder("/").append(database);
        withOptions.forEach(
                (key, value) -> path.append(';').append(key).append('=').append(value));
        try {
            return "jdbc:hive2://" + address() + new URI(null, null, path.toString(), null).getRawPath();
        } catch (URISyntaxException e) {
            throw new IllegalStateException("an absolute path is always a URI", e);
        }
    }
}
