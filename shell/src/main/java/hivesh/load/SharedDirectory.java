package hivesh.load;

import hivesh.session.Cancellation;
import hivesh.session.SessionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.LongConsumer;
import org.apache.commons.lang3.StringUtils;

/** A directory on the server's file system that only its owner can enter, filled by the user's Hadoop command. */
public final class SharedDirectory {
    /** From this size on a file gets a command of its own, which reads it from a pipe so that progress shows. */
    private static final long STREAMED_BYTES = 16L << 20;

    private static final int FILES_PER_COMMAND = 200;
    private static final Duration TIDYING = Duration.ofSeconds(15);
    private static final Duration CONNECTING = Duration.ofMinutes(1);

    private final HadoopCommand command;
    private final String root;

    private SharedDirectory(HadoopCommand command, String root) {
        this.command = command;
        this.root = root;
    }

    /**
     * Makes one in Hive's scratch directory. Its address names the server's file system in full, so a command that is
     * set up for another cluster never puts anything there.
     *
     * @throws LoadException if the command does not reach that file system
     */
    public static SharedDirectory create(HadoopCommand command, Server server) throws LoadException, SessionException {
        String scratch = server.setting("hive.exec.scratchdir").orElse("/tmp/hive");
        String fileSystem = server.setting("fs.defaultFS")
                .orElseThrow(() -> new LoadException("the server does not name its file system"));
        String parent = scratch.startsWith("/") ? fileSystem.replaceFirst("/$", "") + scratch : scratch;
        SharedDirectory directory =
                new SharedDirectory(command, StringUtils.stripEnd(parent, "/") + "/hivesh-" + UUID.randomUUID());
        boolean usable = false;
        try {
            directory.make(server);
            usable = true;
            return directory;
        } finally {
            if (!usable) {
                directory.remove();
            }
        }
    }

    private void make(Server server) throws LoadException, SessionException {
        try {
            // The inner directory has ordinary permissions, because Hive may move it into the table as it is.
            command.run(server.cancellation().orAfter(CONNECTING), "-mkdir", "-p", location());
        } catch (SessionException _) {
            server.cancellation().check();
            throw new LoadException(command + " did not reach " + root + " in a minute");
        }
        if (server.dfs("-test -d " + Server.word(location())).isEmpty()
                && server.dfs("-usage ls").isPresent()) {
            throw new LoadException("the server does not see what " + command + " writes to " + root);
        }
        command.run(server.cancellation(), "-chmod", "700", root);
    }

    /** Where the files go. */
    public String location() {
        return root + "/files";
    }

    /** {@code progress} is told how many more bytes have arrived. */
    public void put(List<Payload> files, Cancellation cancellation, LongConsumer progress)
            throws LoadException, SessionException {
        Set<String> names = new HashSet<>();
        List<Path> small = new ArrayList<>();
        for (Payload file : files) {
            String name = file.name();
            // A glob over several directories can match one name twice. The prefix leaves the codec's suffix alone.
            for (int copy = 1; !names.add(name); copy++) {
                name = "copy_" + copy + "_" + file.name();
            }
            if (file instanceof Payload.OnDisk(Path path) && file.size() < STREAMED_BYTES && name.equals(file.name())) {
                small.add(path);
            } else {
                command.run(
                        cancellation, List.of("-put", "-", location() + "/" + name), out -> copy(file, out, progress));
            }
        }
        for (int from = 0; from < small.size(); from += FILES_PER_COMMAND) {
            List<String> arguments = new ArrayList<>(List.of("-put"));
            long bytes = 0;
            for (Path file : small.subList(from, Math.min(small.size(), from + FILES_PER_COMMAND))) {
                // The command reads each source as a URI.
                arguments.add(file.toUri().toString());
                bytes += ClientFiles.size(file);
            }
            arguments.add(location());
            command.run(cancellation, arguments, out -> {});
            progress.accept(bytes);
        }
    }

    /** Returns false if it is still there. */
    public boolean remove() {
        try {
            command.run(Cancellation.NEVER.orAfter(TIDYING), "-rm", "-r", "-f", "-skipTrash", root);
            return true;
        } catch (LoadException | SessionException _) {
            return false;
        }
    }

    /** The command that removes it. */
    public String removal() {
        return command + " -rm -r -skipTrash " + root;
    }

    private static void copy(Payload file, OutputStream out, LongConsumer progress) throws IOException {
        try (InputStream in = file.open()) {
            byte[] buffer = new byte[1 << 16];
            for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
                out.write(buffer, 0, length);
                progress.accept(length);
            }
        }
    }
}
