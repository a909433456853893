package hivesh.session;

import hivesh.config.Directories;
import hivesh.config.FileErrors;
import hivesh.config.PrivateFiles;
import hivesh.connect.Endpoint;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hive.service.rpc.thrift.TSessionHandle;

/**
 * The handles of this user's sessions, in owner-only files. A process holds a lock on the file of each session that it
 * uses, and the kernel drops that lock however the process dies: an unlocked file is an orphan's.
 */
public final class SessionStore {
    private static final String LIVE = ".live";
    private static final String DETACHED = ".detached";

    private final Path directory;
    private final Set<Path> own = ConcurrentHashMap.newKeySet();

    public SessionStore(Directories directories) {
        this.directory = directories.state().resolve("sessions");
    }

    /** A session's file, locked by this process. */
    interface Claim {
        /** Unlocks the file; it stays, for the next start to deal with, unless the session has {@code ended}. */
        void release(boolean ended);
    }

    record Orphan(SavedSession session, Path file, Claim claim) {}

    /** The detached sessions, oldest first. */
    public List<SavedSession> detached() throws IOException {
        List<SavedSession> sessions = new ArrayList<>();
        for (Path file : files(DETACHED)) {
            SavedSession.parse(Files.readString(file, StandardCharsets.ISO_8859_1))
                    .ifPresent(sessions::add);
        }
        sessions.sort(Comparator.comparing(SavedSession::detachedAt));
        return sessions;
    }

    void save(SavedSession session) throws IOException {
        PrivateFiles.write(directory.resolve(session.id() + DETACHED), session.text());
    }

    /** Takes a detached session off the list; false if another process was first. */
    public boolean take(SavedSession session) {
        return directory.resolve(session.id() + DETACHED).toFile().delete();
    }

    Claim claim(Endpoint endpoint, TSessionHandle handle, SessionEvents events) {
        SavedSession session = SavedSession.of(endpoint, handle);
        Path file = directory.resolve(session.id() + LIVE);
        Path draft = directory.resolve(session.id() + ".draft");
        try {
            // It gets its name only when it is locked, or another start could take it for an orphan's.
            PrivateFiles.write(draft, session.text());
            FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE);
            channel.lock();
            own.add(file);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            return claimOf(file, channel);
        } catch (IOException e) {
            events.notice("Cannot write to " + directory + " (" + FileErrors.reason(e)
                    + "), so nothing could close this session if hivesh were killed.");
            return ended -> {};
        }
    }

    /** The sessions whose processes are dead, each locked so that one start deals with it. */
    List<Orphan> orphans() throws IOException {
        List<Orphan> orphans = new ArrayList<>();
        for (Path file : files(LIVE)) {
            // Closing any channel to a file drops this process's lock on it, so its own are never opened.
            if (own.add(file)) {
                orphan(file).ifPresentOrElse(orphans::add, () -> own.remove(file));
            }
        }
        return orphans;
    }

    /** True the first time that it is asked about a subject; for what is to be said once. */
    boolean firstTime(String subject) {
        try {
            Path said = PrivateFiles.createDirectories(directory.resolveSibling("said"));
            Files.createFile(said.resolve(Integer.toHexString(subject.hashCode())));
            return true;
        } catch (IOException e) {
            return !(e instanceof FileAlreadyExistsException);
        }
    }

    /** Notes that an orphan's server was out of reach, so that not every start waits for it. */
    void markTried(SavedSession orphan) {
        try {
            PrivateFiles.write(triedMark(directory.resolve(orphan.id() + LIVE)), "");
        } catch (IOException _) {
            // Then the next start tries again.
        }
    }

    boolean triedWithin(SavedSession orphan, Duration time) {
        long tried = triedMark(directory.resolve(orphan.id() + LIVE)).toFile().lastModified();
        return System.currentTimeMillis() - tried < time.toMillis();
    }

    private static Path triedMark(Path file) {
        return file.resolveSibling(file.getFileName() + ".tried");
    }

    private Optional<Orphan> orphan(Path file) throws IOException {
        FileChannel channel;
        try {
            channel = FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE);
        } catch (NoSuchFileException _) {
            return Optional.empty();
        }
        Optional<SavedSession> session = channel.tryLock() == null
                ? Optional.empty()
                : SavedSession.parse(
                        new String(Channels.newInputStream(channel).readAllBytes(), StandardCharsets.ISO_8859_1));
        if (session.isEmpty()
                || !Files.exists(file)
                || Files.exists(directory.resolve(session.get().id() + DETACHED))) {
            channel.close();
            return Optional.empty();
        }
        return Optional.of(new Orphan(session.get(), file, claimOf(file, channel)));
    }

    private Claim claimOf(Path file, FileChannel channel) {
        return ended -> {
            try (channel) {
                if (ended) {
                    Files.deleteIfExists(file);
                    Files.deleteIfExists(triedMark(file));
                }
            } catch (IOException _) {
                // The next start finds the file, and that its session is gone.
            }
            own.remove(file);
        };
    }

    private List<Path> files(String suffix) throws IOException {
        List<Path> files = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(directory)) {
            for (Path entry : entries) {
                if (entry.toString().endsWith(suffix)) {
                    files.add(entry);
                }
            }
        } catch (NoSuchFileException _) {
            return List.of();
        }
        return List.copyOf(files);
    }
}
