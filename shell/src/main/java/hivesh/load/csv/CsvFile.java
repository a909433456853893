package hivesh.load.csv;

import hivesh.load.LoadException;
import hivesh.sql.ScriptFile;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.csv.QuoteMode;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The rows of a delimited file, without the empty ones. The first is the header, which also tells the separator. */
public final class CsvFile implements AutoCloseable {
    private static final String SEPARATORS = ",\t;|";
    private static final int LONGEST_HEADER = 1 << 20;
    /** Excel's own way to name the separator. */
    private static final Pattern DECLARED = Pattern.compile("\"?sep=(.)\"?");

    private static final Pattern NOT_TEXT = Pattern.compile("(?i).*\\.(xlsx?|ods|gz|zip|bz2|parquet|orc)");

    /** {@code line} is where the row starts. */
    record Row(long line, List<String> values) {}

    private final Path file;
    private final Charset charset;
    private final CSVParser parser;
    private final Iterator<CSVRecord> records;
    private long emptyRows;

    private CsvFile(Path file, Charset charset, CSVParser parser) {
        this.file = file;
        this.charset = charset;
        this.parser = parser;
        this.records = parser.iterator();
    }

    /** Opens a file in the encoding that its byte-order mark names, or else in {@code fallback}. */
    public static CsvFile open(Path file, Charset fallback) throws LoadException {
        if (NOT_TEXT.matcher(file.toString()).matches()) {
            throw new LoadException(file + " is not a text file; save or unpack it as CSV first");
        }
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new LoadException(file + " is not a plain file");
        }
        try {
            Charset charset;
            String header;
            try (BOMInputStream in = ScriptFile.withoutMark(Files.newInputStream(file))) {
                charset = in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : fallback;
                header = new String(in.readNBytes(LONGEST_HEADER), charset)
                        .lines()
                        .filter(line -> !line.isBlank())
                        .findFirst()
                        .orElse("");
            }
            if (header.contains("\0")) {
                throw new LoadException(
                        file + " is not " + charset + " text; name its encoding, for example --encoding=UTF-16LE");
            }
            Matcher declared = DECLARED.matcher(header);
            char separator = declared.matches() ? declared.group(1).charAt(0) : separator(header, file);
            Reader text =
                    new InputStreamReader(ScriptFile.withoutMark(Files.newInputStream(file)), charset.newDecoder());
            // A blank after each of the header's separators is a way of writing, not a part of the values.
            boolean spaced = header.contains(separator + " ")
                    && header.replace(separator + " ", "").indexOf(separator) < 0;
            CSVFormat format = CSVFormat.RFC4180
                    .builder()
                    .setDelimiter(separator)
                    .setIgnoreSurroundingSpaces(spaced)
                    // With this, an empty cell without quotes is read as null.
                    .setQuoteMode(QuoteMode.ALL_NON_NULL)
                    .get();
            CsvFile csv = new CsvFile(file, charset, format.parse(text));
            if (declared.matches()) {
                csv.header();
            }
            return csv;
        } catch (IOException e) {
            throw LoadException.unreadable(file, e);
        }
    }

    private static char separator(String header, Path file) {
        String unquoted = header.replaceAll("\"[^\"]*+\"", "");
        boolean oneColumnOfTabs = StringUtils.containsNone(unquoted, SEPARATORS)
                && file.toString().toLowerCase(Locale.ROOT).endsWith(".tsv");
        // No header has a tab in a name, but one may have more commas in its names than tabs between them.
        return unquoted.contains("\t") || oneColumnOfTabs
                ? '\t'
                : (char) SEPARATORS
                        .chars()
                        .boxed()
                        .max(Comparator.comparingLong(separator ->
                                unquoted.chars().filter(c -> c == separator).count()))
                        .orElseThrow()
                        .intValue();
    }

    /** The first row with any text. */
    Row header() throws LoadException {
        for (Row row = next(cells -> false); row != null; row = next(cells -> false)) {
            if (!row.values().stream().allMatch(String::isBlank)) {
                return row;
            }
        }
        throw problem(1, "the file is empty");
    }

    /** The next row under a header of this many cells; null at the end of the file. Quotes or blanks make a value. */
    @Nullable
    Row next(int width) throws LoadException {
        return next(cells -> {
            boolean blankLine = cells.size() < width && cells.stream().allMatch(StringUtils::isBlank);
            boolean emptyRow = !blankLine && cells.stream().allMatch(Objects::isNull);
            emptyRows += emptyRow ? 1 : 0;
            return blankLine || emptyRow;
        });
    }

    /** How many of the skipped rows had all their cells, and so might have been meant as rows. */
    public long emptyRows() {
        return emptyRows;
    }

    private @Nullable Row next(Predicate<List<@Nullable String>> skips) throws LoadException {
        long line = parser.getCurrentLineNumber() + 1;
        try {
            while (records.hasNext()) {
                List<@Nullable String> cells = Arrays.asList(records.next().values());
                if (!skips.test(cells)) {
                    return new Row(
                            line, cells.stream().map(StringUtils::defaultString).toList());
                }
                line = parser.getCurrentLineNumber() + 1;
            }
            return null;
        } catch (UncheckedIOException e) {
            if (e.getCause() instanceof CharacterCodingException) {
                throw problem(
                        firstUndecodableLine(),
                        "this is not " + charset + " text; name the file's encoding, for example --encoding=GBK");
            }
            throw e.getCause() instanceof CSVException
                    ? problem(
                            line,
                            "a quote is not closed, or text follows a closing quote; a quote inside a quoted value is written twice")
                    : LoadException.unreadable(file, Objects.requireNonNull(e.getCause()));
        }
    }

    LoadException problem(long line, String what) {
        return new LoadException(file + ":" + line + ": " + what + "\nNothing was imported.");
    }

    /** The decoder works a buffer ahead of the parser, so its failure has no line. */
    private long firstUndecodableLine() throws LoadException {
        try (BufferedReader lenient = new BufferedReader(new InputStreamReader(Files.newInputStream(file), charset))) {
            return lenient.lines().takeWhile(line -> line.indexOf('\uFFFD') < 0).count() + 1;
        } catch (IOException e) {
            throw LoadException.unreadable(file, e);
        }
    }

    @Override
    public void close() throws IOException {
        parser.close();
    }
}
