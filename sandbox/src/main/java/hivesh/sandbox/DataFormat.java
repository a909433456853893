package hivesh.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.SQLException;

/** The version of the data folder's layout. Format 2 adds the transaction tables to format 1's metastore. */
final class DataFormat {
    private static final String CURRENT = "2";

    private DataFormat() {}

    /** The version is written last, so the next start repeats a step that was interrupted. */
    static void bringUpToDate(Path data, String metastoreUrl) throws IOException, SQLException {
        Path file = data.resolve("format");
        if (Files.exists(file)) {
            String format = Files.readString(file).strip();
            switch (format) {
                case CURRENT -> {
                    return;
                }
                case "1" -> System.err.println("hivesh: upgrading the sandbox's metastore");
                default ->
                    throw new IllegalStateException(data + " has format " + format + ", and this hivesh reads up to "
                            + CURRENT + ". Use the hivesh that made it, or delete it with 'hivesh sandbox reset'");
            }
        }
        MetastoreSchema.complete(metastoreUrl);
        Files.move(Files.writeString(data.resolve("format.new"), CURRENT + "\n"), file, StandardCopyOption.ATOMIC_MOVE);
    }
}
