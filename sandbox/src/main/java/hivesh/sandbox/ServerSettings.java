package hivesh.sandbox;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;

/** The sandbox's defaults, overlaid with the user's {@code server.properties}. */
final class ServerSettings {
    static final String HOST = "127.0.0.1";

    private static final String PORT = "hive.server2.thrift.port";
    private static final String SYSTEM = "system.";
    private static final String HTTP_PORT = "sandbox.http.port";

    /** No file can change these: Hive's own HTTP transport and web pages would listen on every interface. */
    private static final Map<String, String> FIXED = Map.of(
            "hive.server2.thrift.bind.host", HOST,
            "hive.server2.transport.mode", "binary",
            "hive.server2.webui.port", "0");

    private final Properties values;

    private ServerSettings(Properties values) {
        this.values = values;
    }

    static ServerSettings read(Path overrides, Path data, Path run) throws IOException {
        Properties values = new Properties();
        try (InputStream defaults = ServerSettings.class.getResourceAsStream("/sandbox-defaults.properties")) {
            values.load(defaults);
        }
        if (Files.exists(overrides)) {
            values.load(new StringReader(Files.readString(overrides).replace("\uFEFF", "")));
        }
        FIXED.forEach((key, fixed) -> {
            if (!values.getProperty(key, fixed).strip().equals(fixed)) {
                throw new IllegalArgumentException(
                        overrides + " cannot change " + key + "; for HTTP, set " + HTTP_PORT);
            }
        });
        values.putAll(FIXED);
        values.replaceAll((key, value) -> value.toString()
                .strip()
                .replace("${sandbox.data}", data.toString())
                .replace("${sandbox.run}", run.toString()));
        return new ServerSettings(values);
    }

    /** Makes each {@code system.NAME} key a property of this JVM. */
    void setSystemProperties() {
        for (String key : values.stringPropertyNames()) {
            if (key.startsWith(SYSTEM)) {
                System.setProperty(key.substring(SYSTEM.length()), values.getProperty(key));
            }
        }
    }

    /** 0 for any free port. */
    int port() {
        return number(PORT, 0);
    }

    OptionalInt httpPort() {
        return values.containsKey(HTTP_PORT) ? OptionalInt.of(number(HTTP_PORT, 0)) : OptionalInt.empty();
    }

    String metastoreUrl() {
        return values.getProperty("javax.jdo.option.ConnectionURL");
    }

    Duration idleLimit() {
        return Duration.ofSeconds(number("sandbox.idle.seconds", 3600));
    }

    boolean wantsSamples() {
        return !values.getProperty("sandbox.samples", "true").equalsIgnoreCase("false");
    }

    /** Hive, Tez and Hadoop each read their own file from the class path, over and over, so each gets its own keys. */
    void writeSiteFiles(Path directory, int port) throws IOException {
        values.setProperty(PORT, String.valueOf(port));
        write(directory.resolve("hive-site.xml"), "");
        write(directory.resolve("tez-site.xml"), "tez.");
        write(directory.resolve("core-site.xml"), "hadoop.", "fs.");
    }

    private void write(Path file, String... prefixes) throws IOException {
        Configuration site = new Configuration(false);
        for (String key : values.stringPropertyNames()) {
            if (Arrays.stream(prefixes).anyMatch(key::startsWith)) {
                site.set(key, values.getProperty(key));
            }
        }
        try (OutputStream out = Files.newOutputStream(file)) {
            site.writeXml(out);
        }
    }

    private int number(String key, int byDefault) {
        String text = values.getProperty(key, String.valueOf(byDefault));
        if (!text.matches("\\d{1,9}")) {
            throw new IllegalArgumentException(key + " must be a number, not '" + text + "'");
        }
        return Integer.parseInt(text);
    }
}
