package hivesh.load;

import hivesh.catalog.Catalog;
import hivesh.catalog.Table;
import hivesh.session.SessionException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A temporary text table whose one column, {@code line}, is a whole line. Its files end with it, or with the session. */
public final class LineTable implements AutoCloseable {
    private final Server server;
    private final TemporaryTable table;

    private LineTable(Server server, TemporaryTable table) {
        this.server = server;
        this.table = table;
    }

    public static LineTable create(Server server) throws SessionException {
        return new LineTable(
                server,
                TemporaryTable.create(
                        server,
                        "(line string) row format serde 'org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe'"
                                + " with serdeproperties ('serialization.last.column.takes.rest'='true') stored as textfile"));
    }

    public String sql() {
        return table.name().sql();
    }

    public String location() throws SessionException {
        return new Catalog(server)
                .table(table.name())
                .map(Table::location)
                .orElseThrow(
                        () -> new SessionException(SessionException.Kind.FAILED, "cannot describe " + table.name()));
    }

    /** Moves the files of a directory on the shared file system into it. */
    public void takeStaged(String directory) throws SessionException {
        server.query(loading().fromStaging(directory));
    }

    /** Copies files from the server's own disk into it. */
    public void copyFromServerDisk(String path) throws SessionException {
        server.query(loading().fromServerDisk(path));
    }

    /** Whether its files have the same lines at the same offsets as these, one for one. */
    boolean holds(List<Path> files) throws LoadException, SessionException {
        return carries(Payload.of(files));
    }

    boolean carries(List<Payload> files) throws LoadException, SessionException {
        List<LineDigest> theirs = new ArrayList<>();
        for (List<@Nullable String> row : server.query(LineDigest.query(sql())).rows()) {
            theirs.add(new LineDigest(Long.parseLong(row.get(0)), Long.parseLong(row.get(1))));
        }
        for (Payload file : files) {
            try {
                LineDigest own = LineDigest.of(file);
                if (own.lines() > 0 && !theirs.remove(own)) {
                    return false;
                }
            } catch (IOException e) {
                throw file.unreadable(e);
            }
        }
        return theirs.isEmpty();
    }

    @Override
    public void close() {
        table.close();
    }

    /** Returns false if it is left to end with the session. */
    boolean drop() {
        return table.drop();
    }

    LoadStatement loading() {
        return new LoadStatement("", " into table " + sql(), table.name().toString(), false);
    }
}
