package hivesh.config;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;

/** Files that only their owner can read, from the moment they exist. */
public final class PrivateFiles {
    private PrivateFiles() {}

    public static Path createDirectories(Path directory) throws IOException {
        return Files.createDirectories(
                directory, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    }

    /** Replaces the file in one step, so that no reader sees half of it. A symbolic link to it stays one. */
    public static void write(Path path, String content) throws IOException {
        Path file = Files.isSymbolicLink(path) && Files.exists(path) ? path.toRealPath() : path;
        createDirectories(Objects.requireNonNull(file.toAbsolutePath().getParent()));
        // Files.createTempFile would spend start-up time on seeding a SecureRandom.
        Path draft = file.resolveSibling("." + file.getFileName() + "." + System.nanoTime());
        Files.createFile(draft, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        try {
            Files.writeString(draft, content);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
