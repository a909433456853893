package hivesh.testing;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Assumptions;

/**
 * A client with a disk of its own. Its working and home directory is a private mount, so what a test writes there
 * with {@link #write} does not exist for the server, and the same path can hold something else on the server.
 */
public final class ClientMachine {
    private static final List<String> UNSHARE = List.of("unshare", "--map-root-user", "--mount");

    private final Hivesh hivesh;
    private final Path contents;
    private final Path mountPoint;

    private ClientMachine(Hivesh outside) throws IOException {
        contents = Files.createDirectories(outside.home().resolve("contents"));
        mountPoint = Files.createDirectories(outside.home().resolve("disk"));
        Files.createDirectories(contents.resolve("tmp"));
        List<String> command = new ArrayList<>(UNSHARE);
        command.addAll(List.of("sh", "-c", "mount --bind contents disk && cd disk && exec \"$@\"", "sh"));
        command.addAll(outside.command());
        hivesh = outside.withCommand(command)
                .withEnv("HOME", mountPoint)
                .withEnv(
                        "PATH",
                        outside.home().resolve("bin") + ":/usr/bin:/bin:" + withoutHadoop(System.getenv("PATH")))
                .withEnv("HIVESH_JAVA_OPTS", "-Djava.io.tmpdir=" + mountPoint.resolve("tmp"));
    }

    /** Skips the test where users may not make a private mount. */
    public static ClientMachine connectedTo(TestServer server, String database) throws IOException {
        Assumptions.assumeTrue(
                canMount(), "needs unshare(1) and user namespaces, for a file that the server cannot see");
        List<String> arguments = new ArrayList<>(server.arguments(server.url().replace("/default", "/" + database)));
        arguments.addAll(List.of("--outputformat=tsv2", "--showHeader=false"));
        return new ClientMachine(Hivesh.create().withArguments(arguments));
    }

    public Hivesh hivesh() {
        return hivesh;
    }

    public Path write(String name, String text) throws IOException {
        return write(name, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Returns another path to the file, under which the test and the server can read it. */
    public Path write(String name, byte[] bytes) throws IOException {
        Path file = contents.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.write(file, bytes);
    }

    /** The absolute path by which the client knows a file. A test that writes to it writes the server's file. */
    public Path path(String name) {
        return mountPoint.resolve(name);
    }

    /** Puts Hadoop's own FsShell on the PATH, after some lines of shell. */
    public ClientMachine withHadoop(String command, String before) throws IOException {
        Path hadoop = Project.ROOT.resolve("sandbox/target/hivesh-sandbox.jar");
        Assumptions.assumeTrue(Files.exists(hadoop), "needs the sandbox's Hadoop, which its first start fetches");
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        Path configuration =
                hivesh.write("hadoop/core-site.xml", "<configuration/>").getParent();
        Path script = hivesh.write(
                "bin/" + command,
                "#!/bin/sh\nshift\n" + before + "\nexec '" + java
                        + "' -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp '"
                        + configuration + ":" + hadoop
                        + "' org.apache.hadoop.fs.FsShell \"$@\"\n");
        Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"));
        return this;
    }

    private static String withoutHadoop(String path) {
        return Arrays.stream(path.split(":"))
                .filter(directory ->
                        !Files.exists(Path.of(directory, "hdfs")) && !Files.exists(Path.of(directory, "hadoop")))
                .collect(Collectors.joining(":"));
    }

    private static boolean canMount() {
        List<String> command = new ArrayList<>(UNSHARE);
        command.addAll(List.of("mount", "--bind", "/tmp", "/tmp"));
        try {
            return new ProcessBuilder(command).start().onExit().join().exitValue() == 0;
        } catch (IOException _) {
            return false;
        }
    }
}
