package hivesh.connect;

import hivesh.config.ConfigFile;
import hivesh.config.Directories;
import hivesh.config.Profile;
import hivesh.config.SavedSettings;
import hivesh.config.Spelling;
import hivesh.connect.sandbox.Sandbox;
import hivesh.connect.sandbox.SandboxAddress;
import hivesh.connect.sandbox.SandboxException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/** Works out where to connect and as whom, from flags, profiles, the environment and Beeline's site files. */
public final class Destinations {
    /** Asks at the terminal, without echo. */
    public interface PasswordPrompt {
        String ask(String question) throws ConnectFailure;
    }

    private final Map<String, String> environment;
    private final Directories directories;
    private final ConfigFile config;
    private final Passwords passwords;
    private final Consumer<String> progress;

    public Destinations(
            Map<String, String> environment,
            Directories directories,
            ConfigFile config,
            PasswordPrompt prompt,
            Consumer<String> progress) {
        this.environment = environment;
        this.directories = directories;
        this.config = config;
        this.passwords = new Passwords(environment, directories, prompt);
        this.progress = progress;
    }

    /** The profile that these options use, if any. */
    public static Optional<Profile> profile(ConnectOptions options, ConfigFile config) {
        String name =
                options.get(ConnectOptions.Key.PROFILE).orElse(options.namesServer() ? null : config.defaultProfile());
        return name == null
                ? Optional.empty()
                : Optional.ofNullable(config.profiles().get(name));
    }

    /** Empty if no server is named or configured; the sandbox is never a fallback. */
    public Optional<Destination> resolve(ConnectOptions options) throws ConnectFailure {
        if (options.has(ConnectOptions.Key.SANDBOX)) {
            return Optional.of(new Destination(() -> sandbox(options), Destination.SANDBOX, Map.of()));
        }
        Optional<Profile> profile = profile(options, config);
        if (profile.isPresent()) {
            return Optional.of(fromProfile(profile.get(), options));
        }
        if (options.has(ConnectOptions.Key.URL)) {
            return Optional.of(destination(
                    "url", url(options.get(ConnectOptions.Key.URL).orElseThrow()), Map.of(), Map.of(), options));
        }
        SiteDiscovery discovery = new SiteDiscovery(environment, directories);
        String name = options.get(ConnectOptions.Key.PROFILE).orElse(null);
        Optional<SiteDiscovery.Found> found = discovery.find(name);
        if (found.isPresent()) {
            String again = name == null ? "default" : Destination.PROFILE + name;
            return Optional.of(destination(again, found.get().url(), found.get().properties(), Map.of(), options));
        }
        if (SavedSettings.PROFILE.equals(name)) {
            throw new ConnectFailure("no connection is saved for -r; connect, and type !save");
        }
        if (name != null) {
            Set<String> known = new TreeSet<>(config.profiles().keySet());
            known.addAll(discovery.namedUrls().keySet());
            throw new ConnectFailure("no profile is called " + name + " in " + ConfigFile.path(directories)
                    + " or beeline-site.xml" + Spelling.suggestion(name, known));
        }
        String fallback = environment.get("BEELINE_URL_DEFAULT");
        return fallback == null
                ? Optional.empty()
                : Optional.of(destination("default", fallback, Map.of(), Map.of(), options));
    }

    private Destination fromProfile(Profile profile, ConnectOptions options) throws ConnectFailure {
        Map<String, String> properties = hiveProperties(profile.hiveconf(), profile.hivevar());
        profile.get("user").ifPresent(user -> properties.put("user", user));
        return destination(
                Destination.PROFILE + profile.name(),
                profile.get("url").orElseThrow(),
                properties,
                profile.login(),
                options);
    }

    private Destination destination(
            String name, String url, Map<String, String> configured, Map<String, String> login, ConnectOptions options)
            throws ConnectFailure {
        Map<String, String> properties = new LinkedHashMap<>(configured);
        properties.putAll(hiveProperties(options.hiveconf(), options.hivevar()));
        options.get(ConnectOptions.Key.USER).ifPresent(user -> properties.put("user", user));
        options.get(ConnectOptions.Key.AUTH).ifPresent(auth -> properties.put("auth", auth));
        Optional<String> keytab =
                options.get(ConnectOptions.Key.KEYTAB).or(() -> Optional.ofNullable(login.get("keytab")));
        keytab.ifPresent(file -> properties.put(
                Endpoint.KEYTAB, directories.expand(file).toAbsolutePath().toString()));
        Optional<String> password = passwords.find(options, login, properties.getOrDefault("user", ""));
        password.ifPresent(found -> properties.put("password", found));
        UrlTarget target = new UrlTarget(url, properties);
        if (keytab.isPresent()
                && target.options(Set.of("principal", "serviceDiscoveryMode")).isEmpty()) {
            throw new ConnectFailure("a keytab is for Kerberos; add ;principal=hive/_HOST@REALM to the URL");
        }
        return new Destination(target, name, target.options(Set.of("initFile", "fetchSize", "retries")));
    }

    /** Airflow wraps the URL in quotes that no shell removes, and a bare name stands for a variable. */
    private String url(String given) throws ConnectFailure {
        String url = given.strip();
        if (url.length() > 1 && (url.startsWith("\"") || url.startsWith("'")) && url.endsWith(url.substring(0, 1))) {
            url = url.substring(1, url.length() - 1);
        }
        if (url.contains(":")) {
            return url;
        }
        String variable = "BEELINE_URL_" + url.toUpperCase(Locale.ROOT);
        return Optional.ofNullable(environment.get(variable))
                .orElseThrow(() -> new ConnectFailure("that is no jdbc:hive2:// URL, and " + variable + " is not set"));
    }

    private List<Endpoint> sandbox(ConnectOptions options) throws ConnectFailure {
        try {
            SandboxAddress address = new Sandbox(directories, progress).start();
            Map<String, String> properties = hiveProperties(options.hiveconf(), options.hivevar());
            properties.put("user", address.user());
            properties.put("password", address.password());
            return new UrlTarget(address.url(), properties).locate();
        } catch (SandboxException e) {
            throw new ConnectFailure(ConnectFailure.Outlook.FINAL, String.valueOf(e.getMessage()), e);
        }
    }

    private static Map<String, String> hiveProperties(Map<String, String> hiveconf, Map<String, String> hivevar) {
        Map<String, String> properties = new LinkedHashMap<>();
        hiveconf.forEach((key, value) -> properties.put("hiveconf:" + key, value));
        hivevar.forEach((key, value) -> properties.put("hivevar:" + key, value));
        return properties;
    }
}
