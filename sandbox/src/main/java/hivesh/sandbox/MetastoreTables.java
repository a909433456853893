package hivesh.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.jdo.PersistenceManager;
import org.apache.hadoop.hive.metastore.PersistenceManagerProvider;
import org.apache.hadoop.hive.metastore.model.MDatabase;

/**
 * Creates all of the metastore's tables. DataNucleus would create each on first use, but Hive also reaches some by
 * plain SQL, so that a first write of partition statistics would fail.
 */
final class MetastoreTables {
    private static final Pattern MAPPED_CLASS = Pattern.compile("<class name=\"(\\w+)\"[^>]*\\btable=");

    private MetastoreTables() {}

    static void createOnce(Path data) throws IOException, ClassNotFoundException {
        Path marker = data.resolve("tables-created");
        if (Files.exists(marker)) {
            return;
        }
        try (InputStream mapping = MDatabase.class.getResourceAsStream("/package.jdo");
                PersistenceManager manager = PersistenceManagerProvider.getPersistenceManager()) {
            for (Matcher name = MAPPED_CLASS.matcher(new String(mapping.readAllBytes(), UTF_8)); name.find(); ) {
                manager.getExtent(Class.forName(MDatabase.class.getPackageName() + "." + name.group(1)))
                        .closeAll();
            }
        }
        Files.createFile(marker);
    }
}
