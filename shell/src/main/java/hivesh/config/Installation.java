package hivesh.config;

import java.net.URI;
import java.nio.file.Path;

/** The checkout or unpacked archive that this program runs from. */
public final class Installation {
    private Installation() {}

    /** In both, the program's classes lie three levels down. */
    public static Path root() {
        String classes = Installation.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString();
        return Path.of(URI.create(classes)).resolve("../../..").normalize();
    }
}
