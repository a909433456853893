package hivesh.config;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.dataformat.toml.TomlFactory;

/** Reads and checks {@code config.toml}. Every complaint names its line, and never quotes it, for it may hold a secret. */
final class ConfigReader {
    private static final String DEFAULT_PROFILE = "default-profile";

    private final Path file;
    private final String text;
    private final Map<Setting<?>, String> settings = new LinkedHashMap<>();
    private final Map<String, Profile> profiles = new LinkedHashMap<>();
    private @Nullable String defaultProfile;

    private ConfigReader(Path file, String text) {
        this.file = file;
        this.text = text;
    }

    static ConfigFile read(Path file) throws ConfigException {
        try (InputStream in = BOMInputStream.builder().setPath(file).get()) {
            String text = StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(in.readAllBytes()))
                    .toString();
            return new ConfigReader(file, text).read();
        } catch (JacksonException e) {
            throw new ConfigException(file + ":" + e.getLocation().getLineNr() + ": " + e.getOriginalMessage());
        } catch (CharacterCodingException _) {
            throw new ConfigException(file + " is not UTF-8 text");
        } catch (IOException e) {
            throw new ConfigException("cannot read " + file + ": " + FileErrors.reason(e));
        }
    }

    private ConfigFile read() throws ConfigException {
        // The streaming parser starts several times faster than a mapper.
        try (JsonParser parser = new TomlFactory().createParser(ObjectReadContext.empty(), text)) {
            parser.nextToken();
            readTable(parser, List.of());
        }
        for (Profile profile : profiles.values()) {
            if (profile.get("url").isEmpty()) {
                throw complaint(List.of("profiles", profile.name()), "the profile " + profile.name() + " has no url");
            }
        }
        if (defaultProfile != null && !profiles.containsKey(defaultProfile)) {
            throw complaint(List.of(DEFAULT_PROFILE), "no profile is called " + defaultProfile);
        }
        return new ConfigFile(settings, profiles, defaultProfile);
    }

    private void readTable(JsonParser parser, List<String> table) throws ConfigException {
        while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
            List<String> key = new ArrayList<>(table);
            key.add(parser.currentName());
            if (parser.nextToken() == JsonToken.START_OBJECT) {
                readTable(parser, key);
                continue;
            }
            String value = readValue(parser);
            try {
                accept(key, value);
            } catch (ConfigException e) {
                throw complaint(key, String.valueOf(e.getMessage()));
            }
        }
    }

    private static String readValue(JsonParser parser) {
        if (parser.currentToken() != JsonToken.START_ARRAY) {
            return parser.getString();
        }
        List<String> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(parser.skipChildren().getString());
        }
        return String.join(",", items);
    }

    private void accept(List<String> key, String value) throws ConfigException {
        if (key.equals(List.of(DEFAULT_PROFILE))) {
            defaultProfile = value;
        } else if (key.size() >= 3 && key.get(0).equals("profiles")) {
            Profile profile = profiles.computeIfAbsent(
                    key.get(1),
                    name -> new Profile(
                            name,
                            new HashMap<>(),
                            new LinkedHashMap<>(),
                            new LinkedHashMap<>(),
                            new LinkedHashMap<>()));
            accept(profile, key.subList(2, key.size()), value);
        } else {
            acceptSetting(settings, key, value);
        }
    }

    private static void accept(Profile profile, List<String> key, String value) throws ConfigException {
        String first = key.get(0);
        if (key.size() > 1 && (first.equals("hiveconf") || first.equals("hivevar"))) {
            // Unquoted, a name like hive.exec.parallel reads as nested tables.
            (first.equals("hiveconf") ? profile.hiveconf() : profile.hivevar())
                    .put(String.join(".", key.subList(1, key.size())), value);
        } else if (key.size() == 1 && Profile.LOGIN_KEYS.contains(first)) {
            profile.login().put(first, value);
        } else if (first.equals("password")) {
            throw new ConfigException(
                    "a password is not kept in this file; use password-file, password-env, password-command or password-prompt");
        } else if (Setting.find(first).isEmpty()
                && Spelling.nearest(first, Profile.LOGIN_KEYS).isPresent()) {
            throw new ConfigException("a profile has no key " + first + Spelling.suggestion(first, Profile.LOGIN_KEYS));
        } else {
            acceptSetting(profile.settings(), key, value);
        }
    }

    private static void acceptSetting(Map<Setting<?>, String> into, List<String> key, String value)
            throws ConfigException {
        Setting<?> setting = Setting.named(String.join(".", key));
        into.put(setting, Settings.DEFAULTS.with(setting, value).text(setting));
    }

    /** The parser keeps no positions for values, so each part of the key is sought after the one before it. */
    private ConfigException complaint(List<String> key, String message) {
        int offset = 0;
        for (String part : key) {
            Matcher found = Pattern.compile(
                            "(?m)(?:^[ \t]*+|[\\[.{,][ \t]*+)[\"']?(" + Pattern.quote(part) + ")[\"']?[ \t]*+[=.\\]]")
                    .matcher(text);
            offset = found.find(offset) ? found.end(1) : offset;
        }
        return new ConfigException(
                file + ":" + text.substring(0, offset).lines().count() + ": " + message);
    }
}
