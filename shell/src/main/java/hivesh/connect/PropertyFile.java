package hivesh.connect;

import hivesh.config.FileErrors;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Properties;

/** Beeline's connection file, for {@code --property-file} and {@code !properties}. */
public final class PropertyFile {
    private PropertyFile() {}

    public static Map<ConnectOptions.Key, String> read(Path file) throws ConnectFailure {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(Files.readString(file).replace("\uFEFF", "")));
        } catch (IOException e) {
            throw new ConnectFailure("cannot read " + file + ": " + FileErrors.reason(e));
        } catch (IllegalArgumentException e) {
            throw new ConnectFailure("cannot read " + file + ": " + e.getMessage());
        }
        Map<ConnectOptions.Key, String> given = new EnumMap<>(ConnectOptions.Key.class);
        for (String name : properties.stringPropertyNames()) {
            // The long names may have a prefix, as in javax.jdo.option.ConnectionURL.
            ConnectOptions.Key key = switch (name.substring(name.lastIndexOf('.') + 1)) {
                case "url", "ConnectionURL" -> ConnectOptions.Key.URL;
                case "user", "ConnectionUserName" -> ConnectOptions.Key.USER;
                case "password", "ConnectionPassword" -> ConnectOptions.Key.PASSWORD;
                case "auth" -> ConnectOptions.Key.AUTH;
                default -> null;
            };
            if (key != null) {
                given.put(key, properties.getProperty(name));
            }
        }
        if (!given.containsKey(ConnectOptions.Key.URL)) {
            throw new ConnectFailure(file + " has no url");
        }
        return given;
    }
}
