package hivesh.load;

import hivesh.session.Cancellation;
import hivesh.session.SessionException;
import hivesh.sql.syntax.TableName;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;

/** A table of hivesh's own. Its files end with it, or with the session. */
public final class TemporaryTable implements AutoCloseable {
    private static final Duration SIGN_OF_LIFE = Duration.ofSeconds(1);

    private final Server server;
    private final TableName name;

    private TemporaryTable(Server server, TableName name) {
        this.server = server;
        this.name = name;
    }

    /** {@code definition} is what follows the name in CREATE TABLE. */
    public static TemporaryTable create(Server server, String definition) throws SessionException {
        String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
        TemporaryTable table =
                new TemporaryTable(server, new TableName(server.session().database(), "hivesh_" + unique));
        try {
            server.query("create temporary table " + table.name.sql() + " " + definition);
        } catch (SessionException e) {
            // A Ctrl-C can come too late to stop it.
            table.close();
            throw e;
        }
        return table;
    }

    public TableName name() {
        return name;
    }

    /** Returns false if it is left to end with the session. */
    boolean drop() {
        try {
            if (server.cancellation().isCancelled()) {
                // Whoever cancelled is waiting, and may have done so because the link froze.
                server.session().serverVersion(Cancellation.NEVER.orAfter(SIGN_OF_LIFE));
            }
            server.forTidying().query("drop table if exists " + name.sql() + " purge");
            return true;
        } catch (SessionException _) {
            return false;
        }
    }

    @Override
    public void close() {
        drop();
    }
}
