package hivesh.load;

import hivesh.catalog.Catalog;
import hivesh.catalog.Table;
import hivesh.session.SessionException;
import hivesh.sql.syntax.TableName;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** A temporary text table whose one column, {@code line}, is a whole line. Its files end with it, or with the session. */
public final class LineTable implements AutoCloseable {
    private final Server server;
    private final TableName name;

    private LineTable(Server server, TableName name) {
        this.server = server;
        this.name = name;
    }

    public static LineTable create(Server server) throws SessionException {
        String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
        LineTable table = new LineTable(server, new TableName(server.session().database(), "hivesh_" + unique));
        try {
            server.query("create temporary table " + table.sql() + " (line string)"
                    + " row format serde 'org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe'"
                    + " with serdeproperties ('serialization.last.column.takes.rest'='true') stored as textfile");
        } catch (SessionException e) {
            // A Ctrl-C can come too late to stop it.
            table.close();
            throw e;
        }
        return table;
    }

    public String sql() {
        return name.sql();
    }

    public String location() throws SessionException {
        return new Catalog(server)
                .table(name)
                .map(Table::location)
                .orElseThrow(() -> new SessionException(SessionException.Kind.FAILED, "cannot describe " + name));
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
        List<LineDigest> theirs = new ArrayList<>();
        for (List<@Nullable String> row : server.query(LineDigest.query(sql())).rows()) {
            theirs.add(new LineDigest(Long.parseLong(row.get(0)), Long.parseLong(row.get(1))));
        }
        for (Path file : files) {
            try {
                LineDigest own = LineDigest.of(file);
                if (own.lines() > 0 && !theirs.remove(own)) {
                    return false;
                }
            } catch (IOException e) {
                throw LoadException.unreadable(file, e);
            }
        }
        return theirs.isEmpty();
    }

    @Override
    public void close() {
        try {
            server.forTidying().query("drop table if exists " + sql() + " purge");
        } catch (SessionException e) {
            // The server removes it with the session.
        }
    }

    LoadStatement loading() {
        return new LoadStatement("", " into table " + sql(), name.toString(), false);
    }
}
