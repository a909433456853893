package hivesh.connect.sandbox;

import hivesh.testing.Await;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.UUID;

/** An overwrite of an ACID table that holds its lock until the test breaks its link or its server. */
final class EndlessWrite {
    private EndlessWrite() {}

    /** Returns once the write has its lock and its task runs: Tez ignores a kill that comes while a job starts. */
    static void start(SandboxAddress address, String database) {
        String mark = "'running." + UUID.randomUUID() + "'";
        Thread.ofPlatform().daemon().start(() -> {
            try (Connection connection = connect(address);
                    Statement statement = connection.createStatement()) {
                statement.execute("create transactional table " + database + ".locked (id int) stored as orc");
                statement.execute("insert overwrite table " + database + ".locked"
                        + " select size(array(reflect('java.lang.System', 'setProperty', " + mark
                        + ", cast(rand() as string)),"
                        + " reflect('java.lang.Thread', 'sleep', if(rand() < 2, 600000L, 0L))))");
            } catch (SQLException _) {
                // The test has ended it.
            }
        });
        Await.until("the write's lock", () -> isLocked(address, database));
        Await.until("the write's task", () -> isSet(address, mark));
    }

    /** Statements that give the one row 2, or fail if the table stays locked for a minute. */
    static String[] overwriteAndRead(String database) {
        return new String[] {
            "set hive.lock.numretries=9",
            "insert overwrite table " + database + ".locked select 2",
            "select * from " + database + ".locked"
        };
    }

    private static boolean isLocked(SandboxAddress address, String database) throws SQLException {
        try (Connection connection = connect(address);
                ResultSet locks = connection.createStatement().executeQuery("show locks database " + database)) {
            while (locks.next()) {
                if ("locked".equals(locks.getString("table")) && "ACQUIRED".equals(locks.getString("lock_state"))) {
                    return true;
                }
            }
            return false;
        }
    }

    private static boolean isSet(SandboxAddress address, String property) throws SQLException {
        try (Connection connection = connect(address);
                ResultSet value = connection
                        .createStatement()
                        .executeQuery("select reflect('java.lang.System', 'getProperty', " + property + ")")) {
            return value.next() && value.getString(1) != null;
        }
    }

    private static Connection connect(SandboxAddress address) throws SQLException {
        return DriverManager.getConnection(address.url(), address.user(), address.password());
    }
}
