package hivesh.advice;

import hivesh.session.Queries;
import hivesh.session.Rows;
import hivesh.session.SessionException;
import hivesh.sql.ScriptException;
import hivesh.sql.ScriptItem;
import hivesh.sql.Source;
import hivesh.sql.Splitter;
import hivesh.sql.syntax.Scoped;
import hivesh.testing.TestServer;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The shared server through plain JDBC, which has no overlay, so settings are set and then put back. */
public final class JdbcQueries implements Queries, AutoCloseable {
    private final Connection connection;

    public JdbcQueries() throws SQLException {
        connection = TestServer.shared().connect();
    }

    /** Makes a database anew from a script, and returns its directory. */
    String create(String database, Source fixture) throws SessionException, ScriptException {
        query("create database if not exists " + database);
        String directory = query("describe database " + database).rows().get(0).get(2);
        query("drop database " + database + " cascade");
        query("dfs -rm -r -f " + directory);
        query("create database " + database);
        query("use " + database);
        run(fixture);
        return directory;
    }

    /** Returns the rows of the script's last statement. */
    List<String> run(Source script) throws SessionException, ScriptException {
        List<String> rows = List.of();
        for (ScriptItem item : Splitter.split(script)) {
            Scoped scoped = Scoped.of(item).orElseThrow();
            rows = query(scoped.statement().sql(), scoped.settings()).rows().stream()
                    .map(String::valueOf)
                    .toList();
        }
        return rows;
    }

    @Override
    public Rows query(String sql, Map<String, String> overlay) throws SessionException {
        List<String> before = new ArrayList<>();
        for (Map.Entry<String, String> setting : overlay.entrySet()) {
            String shown = run("set " + setting.getKey()).lines().get(0);
            before.add(
                    shown.contains("=")
                            ? shown
                            : setting.getKey() + "="
                                    + Preset.builtIn(setting.getKey()).orElseThrow());
            run("set " + setting.getKey() + "=" + setting.getValue());
        }
        try {
            return run(sql);
        } finally {
            for (String setting : before) {
                run("set " + setting);
            }
        }
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }

    private Rows run(String sql) throws SessionException {
        try (java.sql.Statement statement = connection.createStatement()) {
            statement.setQueryTimeout(180);
            List<List<String>> rows = new ArrayList<>();
            ResultSet result = statement.execute(sql) ? statement.getResultSet() : null;
            while (result != null && result.next()) {
                List<String> row = new ArrayList<>();
                for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                    row.add(result.getString(column));
                }
                rows.add(row);
            }
            return new Rows(List.of(), rows);
        } catch (SQLException e) {
            throw new SessionException(
                    SessionException.Kind.FAILED,
                    String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
        }
    }
}
