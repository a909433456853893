package hivesh.load.csv;

import hivesh.catalog.Field;
import hivesh.catalog.Table;
import hivesh.config.Spelling;
import hivesh.load.LineTable;
import hivesh.load.LoadException;
import hivesh.load.Server;
import hivesh.session.Cancellation;
import hivesh.session.SessionException;
import hivesh.sql.Quoting;
import hivesh.sql.syntax.TableName;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Matches a file's header to a table, checks every row, and rewrites the rows in a form that a {@link LineTable} carries
 * and plain HiveQL reads back.
 */
public final class Import {
    private static final char SEPARATOR = '\001';
    /** Each character that cannot stand in a line, and what stands for it. The escape character itself goes first. */
    private static final String[] RAW = {"\002", "\001", "\n", "\r", "\0"};

    private static final String[] ESCAPED = {"\002e", "\002s", "\002n", "\002r", "\002z"};
    private static final int SHOWN_CHARACTERS = 60;
    /** A new table takes any header, so a file without one would lose its first row. */
    private static final Pattern DATA = Pattern.compile("[+-]?\\d[\\d\\s.:/T-]*+");

    /** A column of the file, with the table's column that it fills. */
    private record Match(int index, Field field, Values.Conversion conversion) {}

    private final CsvFile csv;
    private final TableName name;
    private final Optional<Table> table;
    private final CsvFile.Row header;
    private final List<Match> matches = new ArrayList<>();
    private final Set<Field> escaped = new HashSet<>();
    private long nullsKeptAsText;

    /** With no {@code table}, the import makes one. {@code skipped} are titles in the header to leave out. */
    public Import(CsvFile csv, TableName name, Optional<Table> table, List<String> skipped) throws LoadException {
        this.csv = csv;
        this.name = name;
        this.table = table;
        this.header = csv.header();
        if (table.isPresent()) {
            Storage.requireWritable(table.get());
        } else if (DATA.matcher(header.values().getFirst().strip()).matches()) {
            throw csv.problem(
                    header.line(), "the first row must be the header, and this one starts with a number or a date");
        }
        for (int index = 0; index < header.values().size(); index++) {
            String title = header.values().get(index);
            if (!title.isBlank() && skipped.stream().noneMatch(word -> names(word, title))) {
                matches.add(match(index));
            }
        }
        if (matches.isEmpty()) {
            throw csv.problem(header.line(), "--skip leaves no column");
        }
        for (Field column : table.map(Table::partitionColumns).orElse(List.of())) {
            if (position(column) < 0) {
                throw csv.problem(
                        header.line(), "the header lacks " + column.name() + ", by which " + name + " is partitioned");
            }
        }
    }

    /** The table's columns that the file does not have, and that will be NULL. */
    public List<String> unfilled() {
        return fields().stream()
                .filter(field -> position(field) < 0)
                .map(Field::name)
                .toList();
    }

    /** How many of the cells written spell NULL in a string column, where nothing tells whether they mean it. */
    public long nullsKeptAsText() {
        return nullsKeptAsText;
    }

    /** Writes a line for each row, and returns their number. */
    public long write(Writer out, Cancellation cancellation) throws IOException, LoadException, SessionException {
        int width = header.values().size();
        long rows = 0;
        for (CsvFile.Row row = csv.next(width); row != null; row = csv.next(width)) {
            cancellation.check();
            requireShape(row);
            // With its number first, no line can be Hive's marker for NULL or start with a byte-order mark.
            out.append(Long.toString(row.line()));
            for (Match match : matches) {
                out.append(SEPARATOR).append(cell(row, match));
            }
            out.append('\n');
            rows++;
        }
        return rows;
    }

    /** Refuses rows that the target would not give back as they are. {@code lines} holds what {@link #write} gave. */
    public void rehearse(Server server, LineTable lines) throws LoadException, SessionException {
        if (table.isEmpty()) {
            return;
        }
        List<Rehearsal.Cell> stored = table.get().columns().stream()
                .filter(field -> position(field) >= 0)
                .map(field -> new Rehearsal.Cell(field, text(field), expression(field)))
                .toList();
        if (stored.stream().anyMatch(cell -> !Storage.keepsEvery(table.get(), cell.field()))) {
            new Rehearsal(server, table.get(), stored, source(lines), csv).run();
        }
    }

    /** The one statement that writes the target, from a table of the lines that {@link #write} gave. */
    public String statement(LineTable lines) {
        // Partition columns go last.
        List<Field> filled =
                fields().stream().filter(field -> position(field) >= 0).toList();
        String select = filled.stream()
                .map(field -> expression(field) + " as " + Quoting.name(field.name()))
                .collect(Collectors.joining(", ", "select ", " from " + source(lines)));
        if (table.isEmpty()) {
            return "create table " + name.sql() + " stored as orc as " + select;
        }
        String partition = table.get().isPartitioned()
                ? " partition " + Field.list(table.get().partitionColumns())
                : "";
        return "insert into table " + name.sql() + partition + " " + Field.list(filled) + " " + select;
    }

    /** The lateral view splits a line once, where a subquery would for each column. {@code v[0]} is the line's number. */
    private static String source(LineTable lines) {
        return lines.sql() + " lateral view explode(array(split(line, '\\001'))) cells as v";
    }

    /** A word is matched loosely, as {@code order_id} to {@code Order ID}, only if no title is spelt like it. */
    private boolean names(String word, String title) {
        return header.values().stream().anyMatch(other -> other.strip().equalsIgnoreCase(word))
                ? title.strip().equalsIgnoreCase(word)
                : letters(word).equals(letters(title));
    }

    private Match match(int index) throws LoadException {
        String title = header.values().get(index);
        String plain = plainName(title);
        Field field = table.isEmpty()
                ? new Field(plain.isEmpty() ? "column_" + (index + 1) : plain, "string")
                : existing(title);
        if (position(field) >= 0) {
            throw csv.problem(header.line(), "the header names the column " + field.name() + " twice");
        }
        return new Match(
                index,
                field,
                Values.to(field.type())
                        .orElseThrow(() -> csv.problem(
                                header.line(),
                                "text cannot be imported into " + field.name() + ", which is " + field.type())));
    }

    private Field existing(String title) throws LoadException {
        List<String> names = fields().stream().map(Field::name).toList();
        Optional<Field> exact = table.flatMap(
                found -> found.field(title.strip().toLowerCase(Locale.ROOT)).or(() -> found.field(plainName(title))));
        List<Field> alike = fields().stream()
                .filter(field -> letters(field.name()).equals(letters(title)))
                .toList();
        if (exact.isEmpty() && alike.size() > 1) {
            throw csv.problem(header.line(), "the header's " + shown(title) + " could be any of " + Field.list(alike));
        }
        return exact.or(() -> alike.stream().findFirst())
                .orElseThrow(() -> csv.problem(
                        header.line(),
                        "the header names " + shown(title) + ", which is no column of " + name
                                + Spelling.suggestion(plainName(title), names)
                                + "\nThe first row must be the header, and --skip COLUMN leaves one out. The table has: "
                                + String.join(", ", names)));
    }

    private static String plainName(String title) {
        return StringUtils.strip(title.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "_"), "_");
    }

    private static String letters(String title) {
        return plainName(title).replace("_", "");
    }

    private void requireShape(CsvFile.Row row) throws LoadException {
        List<String> titles = header.values();
        boolean fits = titles.subList(Math.min(titles.size(), row.values().size()), titles.size()).stream()
                .allMatch(String::isBlank);
        for (int index = 0; fits && index < row.values().size(); index++) {
            fits = (index < titles.size() && !titles.get(index).isBlank())
                    || row.values().get(index).isBlank();
        }
        if (!fits) {
            throw csv.problem(
                    row.line(),
                    "this row has " + row.values().size() + (row.values().size() == 1 ? " field" : " fields")
                            + ", but the header in line " + header.line() + " names "
                            + titles.stream().filter(title -> !title.isBlank()).count());
        }
    }

    private String cell(CsvFile.Row row, Match match) throws LoadException {
        String cell = row.values().get(match.index());
        try {
            String value = match.conversion().apply(cell);
            nullsKeptAsText += value.equals("NULL") || value.equals("\\N") ? 1 : 0;
            if (table.isPresent()) {
                Storage.check(table.get(), match.field(), value);
            }
            for (int i = 0; i < value.length(); i++) {
                if (value.charAt(i) <= '\r' && value.charAt(i) != '\t') {
                    escaped.add(match.field());
                    return StringUtils.replaceEach(value, RAW, ESCAPED);
                }
            }
            return value;
        } catch (Values.Unfit e) {
            throw csv.problem(row.line(), shown(cell) + " in " + match.field().name() + " " + e.getMessage());
        }
    }

    /** The cell as {@link Values} gave it. */
    private String text(Field field) {
        String value = "v[" + (position(field) + 1) + "]";
        for (int i = RAW.length - 1; i >= 0 && escaped.contains(field); i--) {
            value = "replace(" + value + ", " + Quoting.literal(ESCAPED[i]) + ", " + Quoting.literal(RAW[i]) + ")";
        }
        return value;
    }

    private String expression(Field field) {
        String value = text(field);
        if (field.type().equals("boolean")) {
            return "case " + value + " when 'true' then true when 'false' then false end";
        }
        return "cast(" + value + " as " + field.type() + ")";
    }

    private List<Field> fields() {
        return table.map(found -> Stream.concat(found.columns().stream(), found.partitionColumns().stream()))
                .orElseGet(() -> matches.stream().map(Match::field))
                .toList();
    }

    private int position(Field field) {
        return matches.stream().map(Match::field).toList().indexOf(field);
    }

    static String shown(String cell) {
        return Quoting.literal(StringUtils.abbreviate(cell, SHOWN_CHARACTERS));
    }
}
