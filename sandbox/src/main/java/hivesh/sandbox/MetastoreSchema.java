package hivesh.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Hive's own script for a Derby metastore, which the build copies into this jar. */
final class MetastoreSchema {
    private static final String SCRIPT = "hive-schema-4.0.0.derby.sql";
    private static final Pattern SUBJECT =
            Pattern.compile("\\b(?:TABLE|FUNCTION|INTO|ON)\\s+(?:\"?APP\"?\\.)?\"?(\\w+)");

    private MetastoreSchema() {}

    /**
     * Creates the tables that the metastore lacks, with their keys and first rows, and touches no other. Derby's DDL is
     * transactional, so a run that is interrupted leaves the metastore as it was.
     */
    static void complete(String url) throws IOException, SQLException {
        try (Connection derby = DriverManager.getConnection(url);
                Statement statement = derby.createStatement()) {
            derby.setAutoCommit(false);
            try {
                Set<String> present = tablesAndFunctions(statement);
                for (String sql : statements()) {
                    if (!present.contains(subject(sql))) {
                        statement.execute(sql);
                    }
                }
                derby.commit();
            } catch (SQLException e) {
                derby.rollback();
                throw e;
            }
        }
    }

    private static Set<String> tablesAndFunctions(Statement statement) throws SQLException {
        Set<String> names = new HashSet<>();
        try (ResultSet rows =
                statement.executeQuery("select tablename from sys.systables union select alias from sys.sysaliases")) {
            while (rows.next()) {
                names.add(rows.getString(1));
            }
        }
        return names;
    }

    private static List<String> statements() throws IOException {
        String script = Resources.toString(Resources.getResource(SCRIPT), UTF_8).replaceAll("--.*", "");
        return Arrays.stream(script.split(";")).filter(sql -> !sql.isBlank()).toList();
    }

    /** The table or function that a statement creates, alters, indexes or fills. */
    private static String subject(String sql) {
        Matcher name = SUBJECT.matcher(sql);
        if (!name.find()) {
            throw new IllegalStateException(SCRIPT + " has a statement of an unknown kind: " + sql);
        }
        return name.group(1);
    }
}
