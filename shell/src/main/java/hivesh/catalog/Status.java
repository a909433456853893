package hivesh.catalog;

import hivesh.session.Queries;
import hivesh.session.Rows;
import hivesh.session.SessionException;
import hivesh.sql.Quoting;
import hivesh.sql.syntax.TableName;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * The answer to SHOW TABLE EXTENDED, which needs no right to {@code dfs}. It counts no files in a directory that it
 * cannot read, so it never proves that there are none.
 *
 * @param size empty where the table's own directory cannot be seen
 */
record Status(String location, Optional<Size> size) {
    /** Empty if the server will not tell. */
    static Optional<Status> of(TableName name, Partition partition, Queries queries) throws SessionException {
        // With a partition, the server looks the table up in the current database unless the pattern names another.
        String pattern = partition.equals(Partition.WHOLE_TABLE) ? name.table() : name.toString();
        String sql = "show table extended in " + Quoting.name(name.database()) + " like " + Quoting.literal(pattern)
                + partition.clause();
        Map<String, String> fields = new HashMap<>();
        // The name is a pattern, so other tables can come with it.
        Catalog.unlessFailed(queries, sql).map(Rows::lines).orElse(List.of()).stream()
                .dropWhile(line -> !line.equalsIgnoreCase("tableName:" + name.table()))
                .takeWhile(line -> !line.isBlank())
                .forEach(line ->
                        fields.put(StringUtils.substringBefore(line, ":"), StringUtils.substringAfter(line, ":")));
        Size size = new Size(
                NumberUtils.toLong(fields.get("totalFileSize"), -1),
                NumberUtils.toLong(fields.get("totalNumberFiles")));
        return Optional.ofNullable(fields.get("location"))
                .map(location -> new Status(location, Optional.of(size).filter(_ -> size.bytes() >= 0)));
    }
}
