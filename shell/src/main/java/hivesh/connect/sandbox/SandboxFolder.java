package hivesh.connect.sandbox;

import hivesh.config.PrivateFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import org.apache.commons.io.file.PathUtils;

/** The files through which shells and the server find each other. */
record SandboxFolder(Path path) {
    private static final int PASSWORD_BYTES = 24;

    Path passwordFile() {
        return path.resolve("password");
    }

    /** Written by the server when it is ready. Its modification time tells the server of a coming client. */
    Path addressFile() {
        return path.resolve("address.properties");
    }

    Path log() {
        return path.resolve("server.log");
    }

    /** Held by the shell that starts, stops or resets the server. */
    FileChannel openControlLock() throws IOException {
        PrivateFiles.createDirectories(path);
        return FileChannel.open(path.resolve("control.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    }

    /** The server holds this lock for life, so unlike a process id it cannot be stale after a crash or a reboot. */
    boolean isServerAlive() throws IOException {
        // Two threads of one JVM cannot both ask for a file's lock.
        synchronized (SandboxFolder.class) {
            try (FileChannel lock = FileChannel.open(serverLock())) {
                return lock.tryLock(0, Long.MAX_VALUE, true) == null;
            } catch (NoSuchFileException _) {
                return false;
            }
        }
    }

    Optional<ProcessHandle> server() throws IOException {
        String pid = isServerAlive() ? Files.readString(serverLock()).strip() : "";
        return pid.isEmpty() ? Optional.empty() : ProcessHandle.of(Long.parseLong(pid));
    }

    /** The address of the server, if it is ready and serves the transport whose port has this key. */
    Optional<SandboxAddress> address(String portKey, String urlSuffix) throws IOException {
        if (!isServerAlive()) {
            return Optional.empty();
        }
        Properties ports = new Properties();
        try (InputStream in = Files.newInputStream(addressFile())) {
            ports.load(in);
        } catch (NoSuchFileException _) {
            return Optional.empty();
        }
        String port = ports.getProperty(portKey);
        return port == null
                ? Optional.empty()
                : Optional.of(new SandboxAddress(
                        "jdbc:hive2://127.0.0.1:" + port + "/default" + urlSuffix,
                        System.getProperty("user.name"),
                        Files.readString(passwordFile()).strip()));
    }

    /** Readies the folder for a server that is about to start. */
    void prepare() throws IOException {
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwx------"));
        if (!Files.exists(passwordFile())) {
            byte[] secret = new byte[PASSWORD_BYTES];
            new SecureRandom().nextBytes(secret);
            PrivateFiles.write(passwordFile(), HexFormat.of().formatHex(secret) + "\n");
        }
        Files.deleteIfExists(addressFile());
        PrivateFiles.write(log(), "");
    }

    void deleteData() throws IOException {
        for (String name : List.of("data", "run")) {
            if (Files.exists(path.resolve(name))) {
                PathUtils.deleteDirectory(path.resolve(name));
            }
        }
    }

    private Path serverLock() {
        return path.resolve("server.lock");
    }
}
