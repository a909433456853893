package hivesh.run;

import hivesh.catalog.Catalog;
import hivesh.catalog.Table;
import hivesh.session.SessionException;
import hivesh.sql.Token;
import hivesh.sql.Words;
import hivesh.sql.syntax.TableName;
import java.util.Optional;

/** Names what a statement would destroy. */
final class Loss {
    private final String sql;
    private final Words words;
    private final String database;
    private final Catalog catalog;

    Loss(String sql, String database, Catalog catalog) {
        this.sql = sql;
        this.words = Words.of(sql);
        this.database = database;
        this.catalog = catalog;
    }

    /** Empty for a statement that needs no confirming. */
    Optional<String> question() throws SessionException {
        String loss = switch (words.at(0)) {
            case "drop" -> words.at(1).equals("temporary") ? "" : drop();
            case "truncate" -> "Delete every row of " + table(words.skip(1, "table")) + from("partition", ", ");
            case "delete" -> words.at(1).equals("from") && !hasWhere() ? "Delete every row of " + table(2) : "";
            case "update" -> hasWhere() ? "" : "Change every row of " + table(1);
            case "alter" ->
                words.contains("drop", "partition") || words.contains("drop", "if", "exists", "partition")
                        ? "From " + table(2) + from("drop", ", ")
                        : "";
            default -> "";
        };
        return loss.isEmpty() ? Optional.empty() : Optional.of(loss + "?");
    }

    private String drop() throws SessionException {
        int name = words.skip(2, "if", "exists");
        if (words.at(1).equals("table")) {
            return "Drop table " + table(name) + fateOfData(name);
        } else if (words.at(1).matches("database|schema") && name < words.size()) {
            String dropped = words.tokens().get(name).name();
            return "Drop database " + dropped + (words.contains("cascade") ? fateOfTables(dropped) : "");
        }
        return "Drop" + from("drop", "").substring("drop".length());
    }

    private String fateOfTables(String dropped) throws SessionException {
        try {
            int tables = catalog.tables(dropped).size();
            return tables == 0 ? "" : " and its " + tables + (tables == 1 ? " table" : " tables");
        } catch (SessionException e) {
            return ifUnanswered(e, " and all its tables");
        }
    }

    /** What cannot be described can often still be dropped. */
    private static String ifUnanswered(SessionException e, String worstCase) throws SessionException {
        if (e.kind() != SessionException.Kind.FAILED) {
            throw e;
        }
        return worstCase;
    }

    private String fateOfData(int name) throws SessionException {
        Optional<String> written = words.tableAt(name, database);
        Optional<Table> table;
        try {
            table = written.isEmpty() ? Optional.empty() : catalog.table(TableName.ofDotted(written.get()));
        } catch (SessionException e) {
            return ifUnanswered(e, " and perhaps all its data");
        }
        return table.map(Table::parameters)
                .map(parameters -> Boolean.parseBoolean(parameters.get("EXTERNAL"))
                                && !Boolean.parseBoolean(parameters.get("external.table.purge"))
                        ? " (external, so its files stay)"
                        : " and all its data")
                .orElse("");
    }

    private String table(int index) {
        return words.tableAt(index, database).orElse("the table");
    }

    /** The rest of the statement from a keyword on, or nothing if it lacks that. */
    private String from(String keyword, String separator) {
        int index = words.indexOf(keyword);
        return index < 0
                ? ""
                : separator
                        + sql.substring(words.tokens().get(index).start())
                                .strip()
                                .replaceAll("\\s+", " ");
    }

    /** A subquery's WHERE spares no row. */
    private boolean hasWhere() {
        int depth = 0;
        for (Token token : words.tokens()) {
            depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
            if (depth == 0 && token.is("where")) {
                return true;
            }
        }
        return false;
    }
}
