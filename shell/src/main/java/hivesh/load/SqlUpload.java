package hivesh.load;

import hivesh.catalog.Size;
import hivesh.session.SessionException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Carries text files to the server inside statements, and leaves one file for each in a {@link LineTable}. */
public final class SqlUpload {
    public static final long LIMIT_BYTES = 128L << 20;

    private static final int LIMIT_FILES = 1000;
    /** Bounds the client's memory, and the time for which one statement holds the server's compile lock. */
    private static final int PIECE_CHARACTERS = 3 << 20;

    private static final int FILES_PER_JOB = 50;
    private static final Pattern COMPRESSED = Pattern.compile(".*\\.(gz|bz2|deflate|snappy|lz4|lzo|lzo_deflate|zst)");
    private static final Pattern PLAIN_NAME = Pattern.compile("[\\p{L}\\p{N} ._+=@,()-]+");
    /** One uncompressed file for each output, whatever the session is tuned to. */
    private static final Map<String, String> PLAIN_OUTPUT = Map.of(
            "hive.exec.compress.output",
            "false",
            "hive.merge.mapfiles",
            "false",
            "hive.merge.mapredfiles",
            "false",
            "hive.merge.tezfiles",
            "false",
            "hive.stats.autogather",
            "false",
            "hive.cbo.enable",
            "false",
            "hive.vectorized.execution.enabled",
            "false",
            // The older name, because SQL-standard authorization allows only that one.
            "mapred.reduce.tasks",
            "1");

    private final Server server;
    private final List<Payload> files;

    public SqlUpload(Server server, List<Payload> files) {
        this.server = server;
        this.files = files;
    }

    /** Why this route cannot carry the files exactly, if it cannot. */
    public static Optional<String> obstacle(List<Payload> files) throws LoadException {
        long bytes = Payload.size(files);
        if (bytes > LIMIT_BYTES) {
            return Optional.of(
                    Size.format(bytes) + " is more than the " + Size.format(LIMIT_BYTES) + " that may go over SQL");
        }
        if (files.size() > LIMIT_FILES) {
            return Optional.of(files.size() + " files are more than the " + LIMIT_FILES + " that may go over SQL");
        }
        for (Payload file : files) {
            Optional<String> flaw = flaw(file);
            if (flaw.isPresent()) {
                return Optional.of("only plain text can go over SQL, and " + file.name() + " " + flaw.get());
            }
        }
        return Optional.empty();
    }

    private static Optional<String> flaw(Payload file) throws LoadException {
        if (COMPRESSED.matcher(file.name()).matches()) {
            return Optional.of("is compressed");
        }
        try (InputStream in = file.open()) {
            byte[] buffer = new byte[1 << 16];
            int line = 0;
            for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
                for (int i = 0; i < length; i++) {
                    line = buffer[i] == '\n' ? 0 : line + 1;
                    if (buffer[i] == 0 || line > Chunks.LONGEST_LINE) {
                        return Optional.of(
                                buffer[i] == 0
                                        ? "has NUL bytes"
                                        : "has a line of more than " + Size.format(Chunks.LONGEST_LINE));
                    }
                }
            }
            return Optional.empty();
        } catch (IOException e) {
            throw file.unreadable(e);
        }
    }

    /**
     * Fills an empty table, and checks it against the files.
     *
     * @param progress told how many more bytes have arrived
     * @return whether every file kept its name
     */
    public boolean into(LineTable staged, LongConsumer progress) throws LoadException, SessionException {
        boolean named = true;
        try (LineTable pieces = LineTable.create(server)) {
            send(pieces, progress);
            String location = staged.location();
            if (files.size() == 1) {
                assemble(pieces, 0, List.of(staged));
                named = rename(location, location, files.getFirst());
            } else {
                for (int first = 0; first < files.size(); first += FILES_PER_JOB) {
                    named &= assembleSeveral(pieces, first, staged, location);
                }
            }
            if (Payload.size(files) == 0) {
                // Tez writes no file for no rows, and LOAD wants one.
                server.dfs("-touchz '" + location + "/empty'");
            }
        }
        if (!staged.carries(files)) {
            throw new LoadException("the checksum of the upload differs from that of the source, so nothing was loaded;"
                    + " did a file change while it was sent?");
        }
        return named;
    }

    private void send(LineTable pieces, LongConsumer progress) throws LoadException, SessionException {
        List<Chunks.Chunk> piece = new ArrayList<>();
        int characters = 0;
        for (int number = 0; number < files.size(); number++) {
            try (Chunks chunks = new Chunks(files.get(number).open(), number)) {
                for (Chunks.Chunk chunk = chunks.next(); chunk != null; chunk = chunks.next()) {
                    server.cancellation().check();
                    piece.add(chunk);
                    characters += chunk.base64().length();
                    if (characters >= PIECE_CHARACTERS) {
                        flush(piece, pieces, progress);
                        characters = 0;
                    }
                }
            } catch (IOException e) {
                throw files.get(number).unreadable(e);
            }
        }
        if (!piece.isEmpty()) {
            flush(piece, pieces, progress);
        }
    }

    /**
     * The lateral view matters. Without it the compiler folds the constants, which corrupts them and holds the server's
     * compile lock for minutes; with {@code explode} in a subquery, Hive 4.0 writes nothing.
     */
    private void flush(List<Chunks.Chunk> piece, LineTable pieces, LongConsumer progress) throws SessionException {
        Map<String, String> settings = new HashMap<>(PLAIN_OUTPUT);
        settings.put("hive.output.file.extension", Chunks.SUFFIX);
        String head = "insert into table " + pieces.sql()
                + " select cast(unbase64(c) as string) from (select 1) d lateral view explode(array('";
        server.query(
                piece.stream().map(Chunks.Chunk::base64).collect(Collectors.joining("','", head, "')) t as c")),
                settings);
        progress.accept(piece.stream().mapToLong(Chunks.Chunk::bytes).sum());
        piece.clear();
    }

    /** A table for each file, since on Hive 4.0 a multi-insert into directories reports success and writes nothing. */
    private boolean assembleSeveral(LineTable pieces, int first, LineTable staged, String location)
            throws LoadException, SessionException {
        List<LineTable> parts = new ArrayList<>();
        try {
            while (parts.size() < Math.min(FILES_PER_JOB, files.size() - first)) {
                parts.add(LineTable.create(server));
            }
            assemble(pieces, first, parts);
            boolean named = true;
            for (int i = 0; i < parts.size(); i++) {
                Payload source = files.get(first + i);
                String part = parts.get(i).location();
                if (source.size() > 0 && !rename(part, location, source)) {
                    staged.takeStaged(part);
                    named = false;
                }
            }
            return named;
        } finally {
            for (LineTable part : parts) {
                if (!part.drop()) {
                    break;
                }
            }
        }
    }

    /** Writes a file into each target, in one job. Hive may drop an ORDER BY from a subquery, but keeps a CLUSTER BY. */
    private void assemble(LineTable pieces, int first, List<LineTable> targets) throws SessionException {
        StringBuilder sql = new StringBuilder(
                "from (select " + Chunks.KEY_SQL + " k, line from " + pieces.sql() + " cluster by k) p");
        for (int i = 0; i < targets.size(); i++) {
            sql.append(" insert overwrite table " + targets.get(i).sql() + " select " + Chunks.RUN_SQL
                    + " where k like '" + Chunks.keyPrefix(first + i) + "%'");
        }
        server.query(sql.toString(), PLAIN_OUTPUT);
    }

    /** Gives the one file in a directory the name of its source, where {@code dfs} is allowed and the name is free. */
    private boolean rename(String directory, String destination, Payload source) throws SessionException {
        String name = source.name();
        String target = destination + "/" + name;
        return PLAIN_NAME.matcher(name).matches()
                && server.dfs("-mv " + Server.word(directory) + "/0* "
                                + (target.contains(" ") ? "'" + target + "'" : target))
                        .isPresent();
    }
}
