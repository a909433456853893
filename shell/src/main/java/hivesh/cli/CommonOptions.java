package hivesh.cli;

import hivesh.config.Directories;
import hivesh.config.SavedSettings;
import hivesh.config.Setting;
import hivesh.connect.ConnectFailure;
import hivesh.connect.ConnectOptions;
import hivesh.connect.PropertyFile;
import hivesh.run.ExitCode;
import hivesh.run.Failure;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** The flags of every command that connects: where to, as whom, and one for each setting. */
final class CommonOptions {
    private static final String DRIVER = "org.apache.hive.jdbc.HiveDriver";

    private CommonOptions() {}

    static void addConnectionTo(CommandSpec spec) {
        spec.addOption(valued("URL", "Server, as jdbc:hive2://HOST:PORT/DATABASE", "-u", "--url")
                .build());
        spec.addOption(valued("PROFILE", "A profile in config.toml, or a name in beeline-site.xml", "-c", "--profile")
                .build());
        spec.addOption(OptionSpec.builder("--sandbox")
                .description("Use a private Hive on this machine, started on demand")
                .build());
        spec.addOption(OptionSpec.builder("-r", "--reconnect")
                .description("Use the connection that !save has kept")
                .build());
        spec.addOption(valued("USER", "User name; with --keytab, the Kerberos principal", "-n", "--user")
                .build());
        spec.addOption(valued("PASSWORD", "Password; without a value, ask for it", "-p")
                .arity("0..1")
                .fallbackValue("\0")
                .build());
        spec.addOption(valued("FILE", "Read the password from a file", "-w", "--password-file")
                .build());
        spec.addOption(
                valued("FILE", "Log in to Kerberos from a keytab", "--keytab").build());
        spec.addOption(valued("TYPE", "The driver's auth option, such as noSasl", "-a", "--authType")
                .build());
        spec.addOption(valued("FILE", "Read url, user and password from a properties file", "--property-file")
                .build());
        spec.addOption(valued("CLASS", "", "-d").hidden(true).build());
        spec.addOption(repeated("KEY=VALUE", "Hive setting for the session", "--hiveconf", "-hiveconf"));
        spec.addOption(repeated("NAME=VALUE", "Value of $${NAME} in statements", "--hivevar", "-hivevar"));
    }

    /** Adds the settings that are wanted; picocli takes a noticeable time over each. */
    static void addSettingsTo(CommandSpec spec, Predicate<Setting<?>> wanted) {
        for (Setting<?> setting : Setting.all()) {
            if (wanted.test(setting)) {
                String byDefault = setting.defaultText().isEmpty() ? "" : " (default: " + setting.defaultText() + ")";
                spec.addOption(valued(
                                setting.type().expected(),
                                (setting.help() + byDefault).replace("%", "%%"),
                                "--" + setting.name())
                        .hidden(setting.help().isEmpty())
                        .build());
            }
        }
    }

    /** The setting that an argument such as {@code --SHOWHEADER=false} is the flag of. */
    static Optional<Setting<?>> settingOf(String argument) {
        int equals = argument.indexOf('=');
        return argument.startsWith("--") && !argument.contains("\n")
                ? Setting.find(argument.substring(2, equals < 0 ? argument.length() : equals))
                : Optional.empty();
    }

    /** Spells a setting's flag as the table does, and gives a bare switch its value, so that it takes no argument. */
    static String normalize(String argument) {
        Optional<Setting<?>> setting = settingOf(argument);
        if (setting.isEmpty()) {
            return argument;
        }
        int equals = argument.indexOf('=');
        String bare = setting.get().isSwitch() ? "=true" : "";
        return "--" + setting.get().name() + (equals < 0 ? bare : argument.substring(equals));
    }

    static Map<Setting<?>, String> settings(ParseResult parsed) {
        Map<Setting<?>, String> values = new LinkedHashMap<>();
        for (OptionSpec option : parsed.matchedOptions()) {
            settingOf(option.longestName()).ifPresent(setting -> values.put(setting, option.getValue()));
        }
        return values;
    }

    static ConnectOptions connection(ParseResult parsed, Directories directories) throws Failure, ConnectFailure {
        if (!parsed.matchedOptionValue("-d", DRIVER).equals(DRIVER)) {
            throw new Failure(ExitCode.USAGE, "-d: hivesh talks to Hive alone, through " + DRIVER);
        }
        Map<ConnectOptions.Key, String> given = new EnumMap<>(ConnectOptions.Key.class);
        if (parsed.hasMatchedOption("--property-file")) {
            given.putAll(PropertyFile.read(directories.expand(parsed.matchedOptionValue("--property-file", ""))));
        }
        if (parsed.hasMatchedOption("-r")) {
            given.put(ConnectOptions.Key.PROFILE, SavedSettings.PROFILE);
        }
        Map<String, ConnectOptions.Key> flags = Map.of(
                "-u",
                ConnectOptions.Key.URL,
                "-c",
                ConnectOptions.Key.PROFILE,
                "--sandbox",
                ConnectOptions.Key.SANDBOX,
                "-n",
                ConnectOptions.Key.USER,
                "-p",
                ConnectOptions.Key.PASSWORD,
                "-w",
                ConnectOptions.Key.PASSWORD_FILE,
                "-a",
                ConnectOptions.Key.AUTH,
                "--keytab",
                ConnectOptions.Key.KEYTAB);
        for (OptionSpec option : parsed.matchedOptions()) {
            ConnectOptions.Key key = flags.get(option.shortestName());
            if (key != null) {
                String value = String.valueOf(option.<Object>getValue());
                given.put(value.equals("\0") ? ConnectOptions.Key.ASK_PASSWORD : key, value);
            }
        }
        if (given.containsKey(ConnectOptions.Key.SANDBOX)
                ? given.containsKey(ConnectOptions.Key.URL) || given.containsKey(ConnectOptions.Key.PROFILE)
                : given.containsKey(ConnectOptions.Key.URL) && given.containsKey(ConnectOptions.Key.PROFILE)) {
            throw new Failure(ExitCode.USAGE, "give only one of -u, -c, -r and --sandbox");
        }
        return new ConnectOptions(given, pairs(parsed, "--hiveconf"), pairs(parsed, "--hivevar"));
    }

    static OptionSpec repeated(String label, String help, String... names) {
        return valued(label, help, names)
                .type(List.class)
                .auxiliaryTypes(String.class)
                .build();
    }

    private static OptionSpec.Builder valued(String label, String help, String... names) {
        return OptionSpec.builder(names).paramLabel(label).type(String.class).description(help);
    }

    private static Map<String, String> pairs(ParseResult parsed, String flag) throws Failure {
        Map<String, String> pairs = new LinkedHashMap<>();
        for (String pair : parsed.matchedOptionValue(flag, List.<String>of())) {
            int equals = pair.indexOf('=');
            if (equals < 1) {
                throw new Failure(ExitCode.USAGE, flag + " takes NAME=VALUE");
            }
            pairs.put(pair.substring(0, equals), pair.substring(equals + 1));
        }
        return pairs;
    }
}
