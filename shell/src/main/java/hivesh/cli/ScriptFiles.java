package hivesh.cli;

import hivesh.config.FileErrors;
import hivesh.config.Setting;
import hivesh.run.ExitCode;
import hivesh.run.Failure;
import hivesh.sql.ScriptException;
import hivesh.sql.ScriptFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds, reads and replaces the scripts that {@code lint} and {@code lineage} are given. */
final class ScriptFiles {
    static final Path STANDARD_INPUT = Path.of("-");

    private static final Pattern SCRIPT_NAME = Pattern.compile("(?i)[^.].*\\.(sql|hql|hive|q)");
    private static final String OWNERSHIP = "unix:uid,gid,mode";
    private static final String BY_HAND = "; --diff shows the fixes";

    private ScriptFiles() {}

    /** The files as they are named, and the scripts under the folders, each once. */
    static List<Path> find(List<Path> given) throws Failure {
        Map<Path, Path> found = new LinkedHashMap<>();
        for (Path path : given) {
            try {
                List<Path> files = Files.isDirectory(path) ? under(path) : List.of(path);
                if (files.isEmpty()) {
                    throw new Failure(ExitCode.USAGE, path + " holds no .sql, .hql, .hive or .q file");
                }
                for (Path file : files) {
                    found.putIfAbsent(file.equals(STANDARD_INPUT) ? file : file.toRealPath(), file.normalize());
                }
            } catch (IOException e) {
                throw new Failure(ExitCode.USAGE, "cannot read " + path + ": " + FileErrors.reason(e));
            }
        }
        return List.copyOf(found.values());
    }

    static ScriptFile read(Path file, Invocation invocation) throws Failure {
        Charset charset = invocation.settings().get(Setting.ENCODING);
        try {
            return file.equals(STANDARD_INPUT)
                    ? ScriptFile.read("stdin", invocation.workspace().streams().in(), charset)
                    : ScriptFile.read(file, charset);
        } catch (ScriptException e) {
            throw Failure.of(e);
        } catch (IOException e) {
            throw new Failure("cannot read standard input: " + FileErrors.reason(e));
        }
    }

    /** Replaces the file in one step, with its encoding, owner and permissions, or not at all. A symbolic link stays one. */
    static void replace(Path file, ScriptFile read, String text) throws Failure {
        try {
            Path real = file.toRealPath();
            if (!Files.isWritable(real)) {
                throw new AccessDeniedException(file.toString());
            }
            if (!Arrays.equals(
                    Files.readAllBytes(real), read.encode(read.source().text()))) {
                throw new Failure(
                        file + " is not fixed: it changed meanwhile, or its bytes would not survive " + read.charset());
            }
            if ((int) Files.getAttribute(real, "unix:nlink") > 1) {
                throw new Failure(file + " is not fixed: its other hard links would keep the old text" + BY_HAND);
            }
            Path draft = real.resolveSibling("." + real.getFileName() + "." + System.nanoTime());
            try {
                Files.copy(real, draft, StandardCopyOption.COPY_ATTRIBUTES);
                Files.write(draft, read.encode(text), StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.SYNC);
                if (!Files.readAttributes(draft, OWNERSHIP).equals(Files.readAttributes(real, OWNERSHIP))) {
                    throw new Failure(file + " is not fixed: you could not keep its owner, group and mode" + BY_HAND);
                }
                Files.move(draft, real, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new Failure("cannot write " + file + ": " + FileErrors.reason(e));
        }
    }

    private static List<Path> under(Path folder) throws IOException {
        // The dot makes the walk enter a folder that is itself a link.
        try (Stream<Path> all = Files.walk(folder.resolve("."))) {
            return all.filter(file -> SCRIPT_NAME
                                    .matcher(String.valueOf(file.getFileName()))
                                    .matches()
                            && Files.isRegularFile(file))
                    .sorted()
                    .toList();
        } catch (UncheckedIOException e) {
            throw new IOException(e.getMessage(), e);
        }
    }
}
