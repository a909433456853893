package hivesh.connect;

import hivesh.config.Secrets;
import hivesh.connect.ConnectFailure.Outlook;
import java.net.URISyntaxException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import org.apache.hive.jdbc.HiveConnection;
import org.apache.hive.jdbc.Utils;
import org.apache.hive.jdbc.Utils.JdbcConnectionParams;

/**
 * A JDBC URL, read by the driver's own parser.
 *
 * @param properties what the driver takes beside a URL: user, password, auth, hiveconf:KEY and hivevar:KEY
 */
public record UrlTarget(String url, Map<String, String> properties) implements Target {
    @Override
    public List<Endpoint> locate() throws ConnectFailure {
        JdbcConnectionParams given = parse();
        refuseUnsupported(given);
        String origin = given.getSuppliedURLAuthority();
        if (given.getZooKeeperEnsemble() == null) {
            return List.of(endpoint(origin, given, given));
        }
        try {
            // The driver's own failover shares a counter with resending HTTP calls, so the hosts are tried here.
            List<Endpoint> endpoints = new ArrayList<>();
            for (JdbcConnectionParams server : HiveConnection.getAllUrls(url)) {
                endpoints.add(endpoint(origin, server, given));
            }
            Collections.shuffle(endpoints);
            return List.copyOf(endpoints);
        } catch (Exception e) {
            throw new ConnectFailure(
                    Outlook.MAY_PASS,
                    "ZooKeeper at " + origin + " names no HiveServer2 (" + Diagnosis.rootMessage(e)
                            + "); check its address and zooKeeperNamespace",
                    e);
        }
    }

    /** Those of these options that the URL's {@code ;key=value} part has. */
    Map<String, String> options(Set<String> names) throws ConnectFailure {
        Map<String, String> options = new HashMap<>(parse().getSessionVars());
        options.keySet().retainAll(names);
        return options;
    }

    @Override
    public String toString() {
        return Secrets.mask(url);
    }

    private JdbcConnectionParams parse() throws ConnectFailure {
        if (!url.startsWith(Utils.URL_PREFIX)) {
            throw new ConnectFailure("the URL must start with jdbc:hive2://, as in jdbc:hive2://HOST:10000/default");
        }
        Properties info = new Properties();
        info.putAll(properties);
        // The driver takes a password only beside a user.
        info.putIfAbsent("user", "");
        try {
            return Utils.extractURLComponents(url, info);
        } catch (SQLException | IllegalArgumentException e) {
            String reason = e.getCause() instanceof URISyntaxException syntax ? syntax.getReason() : e.getMessage();
            throw new ConnectFailure("bad URL: " + reason);
        }
    }

    private static void refuseUnsupported(JdbcConnectionParams params) throws ConnectFailure {
        if (params.isEmbeddedMode()) {
            throw new ConnectFailure("the URL names no host; for a Hive on this machine use --sandbox");
        }
        if ("browser".equals(params.getSessionVars().get("auth"))) {
            throw new ConnectFailure("auth=browser is not supported; use auth=jwt, Kerberos or a password");
        }
        if ("hplsql".equalsIgnoreCase(params.getSessionVars().get("mode"))) {
            throw new ConnectFailure("mode=hplsql is not supported; run HPL/SQL through Beeline");
        }
    }

    private Endpoint endpoint(String origin, JdbcConnectionParams server, JdbcConnectionParams given) {
        Map<String, String> options = new LinkedHashMap<>(server.getSessionVars());
        options.putAll(given.getSessionVars());
        options.keySet().removeIf(key -> key.equals("serviceDiscoveryMode") || key.startsWith("zooKeeper"));
        Optional.ofNullable(properties.get(Endpoint.KEYTAB)).ifPresent(file -> options.put(Endpoint.KEYTAB, file));
        Map<String, String> hiveConfs = new LinkedHashMap<>(given.getHiveConfs());
        // The driver still honours these two old spellings.
        move(hiveConfs, "hive.server2.transport.mode", options, "transportMode");
        move(hiveConfs, "hive.server2.thrift.http.path", options, "httpPath");
        return new Endpoint(
                origin, server.getHost(), server.getPort(), given.getDbName(), options, hiveConfs, given.getHiveVars());
    }

    private static void move(Map<String, String> from, String oldKey, Map<String, String> to, String newKey) {
        String value = from.remove(oldKey);
        if (value != null) {
            to.put(newKey, value);
        }
    }
}
