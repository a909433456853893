package hivesh.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The checkout under test. */
public final class Project {
    public static final Path ROOT =
            Path.of(System.getProperty("project.root", "..")).toAbsolutePath().normalize();

    /** {@code -Dhivesh.test.launcher} names another, such as that of an unpacked archive. */
    public static final Path LAUNCHER = ROOT.resolve(System.getProperty("hivesh.test.launcher", "hivesh"));

    private Project() {}

    /** A folder that {@code mvn clean} removes. */
    public static Path scratch(String name) {
        try {
            return Files.createDirectories(ROOT.resolve("shell/target").resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
