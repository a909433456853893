package hivesh.config;

import hivesh.config.Choices.Advice;
import hivesh.config.Choices.FailOn;
import hivesh.config.Choices.LoadEngine;
import hivesh.config.Choices.LocalFiles;
import hivesh.config.Choices.MissingPartitions;
import hivesh.config.Choices.OutputFormat;
import hivesh.config.Choices.Quote;
import hivesh.config.Choices.Survive;
import hivesh.config.Choices.Toggle;
import hivesh.config.Choices.UnboundVariables;
import hivesh.config.Choices.Upload;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The table of settings. Each row is a flag, a {@code !set} name, a key of the config file and a line of help. */
public final class Setting<T> {
    private static final Map<String, Setting<?>> TABLE = new LinkedHashMap<>();

    // Output
    public static final Setting<OutputFormat> OUTPUT_FORMAT =
            choice("outputformat", OutputFormat.values(), "How results are printed");
    public static final Setting<Boolean> SHOW_HEADER = flag("showHeader", true, "Print column names");
    public static final Setting<Integer> HEADER_INTERVAL =
            define("headerInterval", ValueType.COUNT, "100", "Rows between a table's headers; 0 for one header");
    public static final Setting<String> DSV_DELIMITER =
            define("delimiterForDSV", ValueType.WORD, "|", "The delimiter of the dsv format");
    public static final Setting<Quote> QUOTE =
            choice("quote", Quote.values(), "Quote csv2, tsv2, dsv and XML where needed; never gives Beeline's bytes");
    public static final Setting<Boolean> NULL_AS_EMPTY =
            flag("nullemptystring", false, "Print NULL as an empty string");
    public static final Setting<Boolean> ESCAPE_CRLF =
            flag("escapeCRLF", false, "Print line breaks in values as \\r and \\n");
    public static final Setting<Boolean> INCREMENTAL =
            flag("incremental", true, "Print a table as it arrives; false sizes its columns on all rows first");
    public static final Setting<Integer> INCREMENTAL_BUFFER_ROWS =
            define("incrementalBufferRows", ValueType.COUNT, "1000", "Rows on which a table's columns are sized");
    public static final Setting<Boolean> TRUNCATE_TABLE =
            flag("truncateTable", false, "Cut a table's lines at maxWidth");
    public static final Setting<Integer> MAX_WIDTH =
            define("maxWidth", ValueType.COUNT, "0", "Width for truncateTable; 0 for the terminal's");
    public static final Setting<Integer> MAX_COLUMN_WIDTH =
            define("maxColumnWidth", ValueType.COUNT, "50", "Width up to which a table's column is padded");
    public static final Setting<String> NUMBER_FORMAT =
            define("numberFormat", ValueType.NUMBER_PATTERN, "default", "A DecimalFormat pattern for numbers");
    public static final Setting<Boolean> BINARY_AS_TEXT =
            flag("convertBinaryArrayToString", true, "Print binary values as text; false prints Base64");

    // Messages
    public static final Setting<Toggle> COLOR =
            choice("color", Toggle.values(), "Use colour; auto does on a terminal, unless NO_COLOR is set");
    public static final Setting<Boolean> SILENT = flag("silent", false, "Print only results, warnings and errors");
    public static final Setting<Boolean> VERBOSE =
            flag("verbose", false, "Print the server's log, and stack traces with errors");
    public static final Setting<Boolean> SHOW_ELAPSED_TIME =
            flag("showElapsedTime", true, "Print the time that each statement took");

    public static final Setting<Boolean> SHOW_NESTED_ERRORS =
            flag("showNestedErrs", false, "Print stack traces with errors");

    // Scripts
    public static final Setting<Boolean> FORCE =
            flag("force", false, "Go on after a failed statement; the exit code is still 2");
    public static final Setting<Charset> ENCODING =
            define("encoding", ValueType.CHARSET, "UTF-8", "Encoding of scripts and imported files");
    public static final Setting<String> DELIMITER = define("delimiter", ValueType.WORD, ";", "What ends a statement");
    public static final Setting<UnboundVariables> UNBOUND_VARIABLES = choice(
            "unbound-variables", UnboundVariables.values(), "What to do with a variable that neither side knows");
    public static final Setting<MissingPartitions> MISSING_PARTITIONS = choice(
            "missing-partitions",
            MissingPartitions.values(),
            "What a script's query or an export does when Tez fails on a partition without a directory");

    public static final Setting<Duration> TIMEOUT =
            define("timeout", ValueType.DURATION, "0", "Time after which the server stops a statement; 0 for never");

    // Connection

    public static final Setting<Duration> KEEPALIVE =
            define("keepalive", ValueType.DURATION, "30s", "Time between pings of a quiet connection; 0 for none");
    public static final Setting<Duration> RECONNECT_FOR =
            define("reconnect-for", ValueType.DURATION, "10m", "How long to keep trying after a broken connection");
    public static final Setting<Survive> SURVIVE =
            choice("survive", Survive.values(), "In batch, all lets writes outlive their socket too");
    public static final Setting<Integer> FETCH_SIZE =
            define("fetchSize", ValueType.COUNT, "0", "Rows per fetch; 0 fits it to the size of the rows");

    // Prompt
    public static final Setting<String> HISTORY_FILE =
            define("historyFile", ValueType.TEXT, "", "Where history is kept, if not in the state folder");
    public static final Setting<Integer> HISTORY_SIZE =
            define("maxHistoryRows", ValueType.COUNT, "10000", "Entries that the history keeps");

    public static final Setting<Boolean> SHOW_DATABASE =
            flag("showDbInPrompt", true, "Name the database in the prompt");

    public static final Setting<Choices.EditingMode> EDITING_MODE =
            choice("editing-mode", Choices.EditingMode.values(), "The keys of the prompt");
    public static final Setting<Boolean> PAGER = flag("pager", true, "Page results that are longer than the terminal");
    public static final Setting<Boolean> GUARD =
            flag("guard", true, "Ask before a typed statement drops, empties or rewrites a table");
    public static final Setting<Duration> BELL_AFTER =
            define("bell-after", ValueType.DURATION, "30s", "Ring when a statement took this long; 0 for never");
    public static final Setting<List<String>> TEMPLATE_DIRS =
            define("template-dirs", ValueType.LIST, "", "More folders of .sql templates, such as a team's");

    // Local files
    public static final Setting<LocalFiles> LOCAL_FILES =
            choice("local-files", LocalFiles.values(), "Whose disk LOCAL means");
    public static final Setting<Upload> UPLOAD =
            choice("upload", Upload.values(), "sql lets files travel inside statements, which the server logs");
    public static final Setting<LoadEngine> LOAD_ENGINE =
            choice("load-engine", LoadEngine.values(), "Run LOAD DATA LOCAL on MR, or keep the session's engine");

    // Advice
    public static final Setting<Advice> ADVICE =
            choice("advice", Advice.values(), "Check statements first; auto is warn at the prompt and off in batch");
    public static final Setting<Long> ADVICE_MIN_SIZE =
            define("advice-min-size", ValueType.BYTES, "256m", "Input size below which cost rules stay quiet");
    public static final Setting<FailOn> FAIL_ON =
            choice("fail-on", FailOn.values(), "Stop at findings this severe; auto is warning for lint, else never");
    public static final Setting<List<String>> IGNORE_RULES =
            define("ignore-rules", ValueType.LIST, "", "Rules to silence");

    // Lessons
    public static final Setting<Language> LANGUAGE =
            choice("lang", Language.values(), "Language of lessons and rule pages; auto goes by the locale");
    public static final Setting<List<String>> LESSON_PATH =
            define("lesson-path", ValueType.LIST, "", "Further folders of lessons");

    // Beeline's, with nothing to do on Hive. Having no help, they are accepted and never listed.
    static {
        for (String name : List.of("fastConnect", "autoCommit", "autosave", "report", "showWarnings", "trimScripts")) {
            flag(name, false, "");
        }
        define("isolation", ValueType.TEXT, "", "");
        define("maxHeight", ValueType.COUNT, "0", "");
    }

    private final String name;
    private final ValueType<T> type;
    private final String defaultText;
    private final String help;

    private Setting(String name, ValueType<T> type, String defaultText, String help) {
        this.name = name;
        this.type = type;
        this.defaultText = defaultText;
        this.help = help;
    }

    public static List<Setting<?>> all() {
        return List.copyOf(TABLE.values());
    }

    /** The setting of that name, in any letter case and with or without dashes. */
    public static Optional<Setting<?>> find(String name) {
        return Optional.ofNullable(TABLE.get(key(name)));
    }

    public static Setting<?> named(String name) throws ConfigException {
        Setting<?> setting = TABLE.get(key(name));
        if (setting == null) {
            List<String> names = all().stream().map(Setting::name).toList();
            throw new ConfigException("no setting is called " + name + Spelling.suggestion(name, names));
        }
        return setting;
    }

    public String name() {
        return name;
    }

    public ValueType<T> type() {
        return type;
    }

    public String defaultText() {
        return defaultText;
    }

    public String help() {
        return help;
    }

    /** Whether the bare flag, with no value, switches it on. */
    public boolean isSwitch() {
        return type.choices().contains("true");
    }

    private static Setting<Boolean> flag(String name, boolean byDefault, String help) {
        return define(name, ValueType.BOOLEAN, String.valueOf(byDefault), help);
    }

    /** The first choice is the default. */
    private static <E extends Enum<E>> Setting<E> choice(String name, E[] choices, String help) {
        ValueType<E> type = ValueType.oneOf(choices);
        return define(name, type, type.choices().getFirst(), help);
    }

    private static <T> Setting<T> define(String name, ValueType<T> type, String defaultText, String help) {
        Setting<T> setting = new Setting<>(name, type, defaultText, help);
        TABLE.put(key(name), setting);
        return setting;
    }

    private static String key(String name) {
        return name.replace("-", "").replace("_", "").toLowerCase(Locale.ROOT);
    }
}
