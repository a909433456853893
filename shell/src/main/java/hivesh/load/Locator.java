package hivesh.load;

import hivesh.config.Choices.LocalFiles;
import hivesh.session.SessionException;
import hivesh.session.SessionException.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Decides whose disk a path means. It never guesses between two files that could differ. */
public final class Locator {
    private interface Probe {
        boolean serverHasIt() throws SessionException;
    }

    /** A file as {@code dfs -stat} shows it, with its times in milliseconds. */
    private record Stat(String bytes, String modified, String accessed, String name) {
        /** Older Hadoops do not know the access time, and print the letter that asked for it. */
        boolean isUntimed() {
            return accessed.equals("X");
        }
    }

    private final Server server;
    private final LocalFiles mode;

    public Locator(Server server, LocalFiles mode) {
        this.server = server;
        this.mode = mode;
    }

    public Origin locate(LoadStatement load, ClientFiles client) throws LoadException, SessionException {
        return locate(client, () -> serverHas(load));
    }

    /** For a jar, file or archive. */
    public Origin locate(ClientFiles client) throws LoadException, SessionException {
        return locate(client, () -> isSeen(onServer(client.written())));
    }

    private Origin locate(ClientFiles client, Probe probe) throws LoadException, SessionException {
        Origin asWritten = new Origin.ServerDisk(client.written());
        if (client.files().isEmpty() && mode == LocalFiles.CLIENT) {
            throw new LoadException("no file on this machine matches " + client.written());
        }
        if (client.files().isEmpty()) {
            return asWritten;
        }
        Optional<String> shared = sharedPath(client);
        boolean samePath = shared.isPresent() && shared.get().equals(onServer(client.written()));
        if (mode == LocalFiles.AUTO && !samePath && probe.serverHasIt()) {
            if (hasSameContent(client)) {
                return asWritten;
            }
            throw new LoadException("both this machine and the server have " + client.written()
                    + ", and they are not shown to be the same, so nothing was done; choose with"
                    + " --local-files=client|server, or at the prompt with !set local-files");
        }
        return shared.isPresent() && isReadableByServer(client)
                ? new Origin.ServerDisk(shared.get())
                : new Origin.Client(client);
    }

    /** Hive copies a glob's files into one directory, where one silently replaces another of the same name. */
    public void requireDistinctNames(String path, List<Path> seenHere) throws LoadException, SessionException {
        if (!StringUtils.containsAny(StringUtils.substringBeforeLast(path, "/"), "*?[{")) {
            return;
        }
        List<String> names = seenHere.isEmpty()
                ? stat(onServer(path)).stream().map(Stat::name).toList()
                : seenHere.stream().map(ClientFiles::name).toList();
        Set<String> seen = new HashSet<>();
        for (String name : names) {
            if (!seen.add(name)) {
                throw new LoadException("nothing was loaded: " + path + " matches several files called " + name
                        + ", of which Hive would keep one; load each directory by itself");
            }
        }
    }

    /** Whether the server finds no files and would still run the load. On MR that succeeds, with no rows. */
    public boolean wouldLoadNothing(LoadStatement load) throws SessionException {
        return skipsLooking() && !serverHas(load);
    }

    /** Hive 3 does not look for the files of a load that it turns into an INSERT. */
    private boolean skipsLooking() throws SessionException {
        return server.session().serverVersion(server.cancellation()).startsWith("3.");
    }

    private boolean serverHas(LoadStatement load) throws SessionException {
        if (!skipsLooking()) {
            return compiles(load.fromServerDisk(load.path()));
        }
        if (isSeen(onServer(load.path()))) {
            return true;
        }
        try (LineTable plain = LineTable.create(server)) {
            return compiles(plain.loading().fromServerDisk(load.path()));
        } catch (SessionException _) {
            server.cancellation().check();
            return compiles(load.fromServerDisk(load.path()));
        }
    }

    /** Compiling the load looks for its files exactly as running it would, and needs no right to {@code dfs}. */
    private boolean compiles(String load) throws SessionException {
        try {
            server.query("explain " + load);
            return true;
        } catch (SessionException e) {
            String message = e.getMessage();
            if (e.kind() != Kind.FAILED || message.contains("ParseException") || message.contains("Table not found")) {
                throw e;
            }
            // Any other complaint, as about the format or a privilege, may come after the files were found.
            return !message.contains("Invalid path");
        }
    }

    /** The absolute path, if the server sees these very files under it. */
    private Optional<String> sharedPath(ClientFiles client) throws LoadException, SessionException {
        if (client.absolute().isEmpty()) {
            return Optional.empty();
        }
        List<Stat> own = new ArrayList<>();
        for (Path file : client.files()) {
            own.add(stat(file));
        }
        List<Stat> theirs = stat(entries(client.absolute().get(), client));
        boolean untimed = theirs.stream().anyMatch(Stat::isUntimed);
        Set<Stat> expected = own.stream()
                .map(file -> untimed ? new Stat(file.bytes(), file.modified(), "X", file.name()) : file)
                .collect(Collectors.toSet());
        return client.absolute().filter(path -> own.size() == theirs.size() && expected.equals(Set.copyOf(theirs)));
    }

    private static Stat stat(Path file) throws LoadException {
        try {
            if (Files.isRegularFile(file)) {
                // A copy can keep the size and both times of its original, but only until it is first read.
                try (InputStream in = Files.newInputStream(file)) {
                    in.readNBytes(1);
                }
            }
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return new Stat(
                    String.valueOf(attributes.size()),
                    String.valueOf(attributes.lastModifiedTime().toMillis()),
                    String.valueOf(attributes.lastAccessTime().toMillis()),
                    ClientFiles.name(file));
        } catch (IOException e) {
            throw LoadException.unreadable(file, e);
        }
    }

    /** Goes by the command's success, since its lines can be lost to another session's {@code dfs}. */
    private boolean isSeen(String pattern) throws SessionException {
        return statLines(pattern).isPresent();
    }

    private Optional<List<String>> statLines(String pattern) throws SessionException {
        return server.dfs("-stat %b/%Y/%X/%n file://" + Server.word(pattern));
    }

    /** Good only to show that files are alike: it may lack some, or have another session's. */
    private List<Stat> stat(String pattern) throws SessionException {
        return statLines(pattern).orElse(List.of()).stream()
                .map(line -> line.split("/", -1))
                .filter(fields ->
                        fields.length == 4 && StringUtils.isNumeric(fields[0]) && !ClientFiles.isHidden(fields[3]))
                .map(fields -> new Stat(fields[0], fields[1], fields[2], fields[3]))
                .toList();
    }

    private boolean isReadableByServer(ClientFiles client) throws LoadException, SessionException {
        for (Path file : client.files()) {
            try {
                PosixFileAttributes attributes = Files.readAttributes(file, PosixFileAttributes.class);
                if (!attributes.permissions().contains(PosixFilePermission.OTHERS_READ)
                        && !server.setting("system:user.name")
                                .equals(Optional.of(attributes.owner().getName()))) {
                    return false;
                }
            } catch (IOException e) {
                throw LoadException.unreadable(file, e);
            }
        }
        return true;
    }

    /** Has the server checksum a temporary copy of its files. */
    private boolean hasSameContent(ClientFiles client) throws LoadException, SessionException {
        List<Stat> theirs = stat(entries(onServer(client.written()), client));
        long bytes = client.bytes();
        boolean otherSize = !theirs.isEmpty()
                && theirs.stream()
                                .mapToLong(file -> Long.parseLong(file.bytes()))
                                .sum()
                        != bytes;
        if (otherSize
                || bytes > SqlUpload.LIMIT_BYTES
                || !client.files().stream().allMatch(Files::isRegularFile)) {
            return false;
        }
        try (LineTable copy = LineTable.create(server)) {
            copy.copyFromServerDisk(client.written());
            return copy.holds(client.files());
        } catch (SessionException e) {
            if (e.kind() != Kind.FAILED) {
                throw e;
            }
            return false;
        }
    }

    private String onServer(String written) throws SessionException {
        String path = ClientFiles.withoutScheme(written);
        String directory =
                path.startsWith("/") ? "/" : server.setting("system:user.dir").orElse("/");
        return Path.of(directory).resolve(path).normalize().toString();
    }

    private static String entries(String pattern, ClientFiles client) {
        return client.inDirectory() ? pattern + "/*" : pattern;
    }
}
