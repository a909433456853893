package hivesh.sandbox;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hive.ql.io.ProxyLocalFileSystem;

/**
 * Hive's local file system, reading and setting permissions through the JDK. Without its native library, Hadoop starts
 * {@code ls} or {@code chmod} for each, many times in every session and statement.
 */
public final class ForklessFileSystem extends ProxyLocalFileSystem {
    public ForklessFileSystem() {
        fs = new Raw();
    }

    private static final class Raw extends RawLocalFileSystem {
        @Override
        public void setPermission(Path path, FsPermission permission) throws IOException {
            String symbols = permission.getUserAction().SYMBOL
                    + permission.getGroupAction().SYMBOL
                    + permission.getOtherAction().SYMBOL;
            try {
                Files.setPosixFilePermissions(pathToFile(path).toPath(), PosixFilePermissions.fromString(symbols));
            } catch (NoSuchFileException _) {
                throw missing(path);
            }
        }

        @Override
        public FileStatus getFileStatus(Path path) throws IOException {
            FileStatus status = super.getFileStatus(path);
            PosixFileAttributes attributes;
            try {
                attributes = Files.readAttributes(pathToFile(path).toPath(), PosixFileAttributes.class);
            } catch (FileSystemException _) {
                throw missing(path);
            }
            return new FileStatus(
                    status.getLen(),
                    status.isDirectory(),
                    status.getReplication(),
                    status.getBlockSize(),
                    status.getModificationTime(),
                    status.getAccessTime(),
                    FsPermission.valueOf("-" + PosixFilePermissions.toString(attributes.permissions())),
                    attributes.owner().getName(),
                    attributes.group().getName(),
                    status.getPath());
        }

        private static FileNotFoundException missing(Path path) {
            return new FileNotFoundException("File " + path + " does not exist");
        }
    }
}
