package hivesh.load;

import hivesh.config.Directories;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.StreamSupport;
import org.apache.commons.lang3.StringUtils;

/**
 * What a path in a statement matches on this machine.
 *
 * @param written the path in the statement
 * @param absolute the same for a server that shares this disk; empty if Hive would misread it
 * @param inDirectory whether the path names a directory, and the files are its entries
 */
public record ClientFiles(String written, Optional<String> absolute, boolean inDirectory, List<Path> files) {
    private static final Pattern FILE_SCHEME = Pattern.compile("^file:(//(?=/))?");
    private static final Pattern OTHER_SCHEME = Pattern.compile("^[a-zA-Z][\\w+.-]*:/");
    private static final String GLOB = "*?[]{}\\";

    /** The files that LOAD would take: a glob's matches or a directory's entries, without the hidden ones. */
    public static ClientFiles forLoad(String written, Directories directories) throws LoadException {
        Optional<Path> found = onDisk(written, directories);
        if (found.isEmpty()) {
            return none(written);
        }
        Path path = found.get();
        Path base = written.startsWith("~") ? directories.home() : Path.of("").toAbsolutePath();
        boolean anchored = withoutScheme(written).startsWith("/");
        try {
            List<Path> matches = anchored ? glob(Path.of("/"), path) : glob(base, base.relativize(path));
            boolean literal = matches.isEmpty() && Files.exists(path);
            matches = visible(literal ? List.of(path) : matches);
            boolean inDirectory = matches.size() == 1 && Files.isDirectory(matches.getFirst());
            boolean misread = literal || (!anchored && StringUtils.containsAny(base.toString(), GLOB + "\"$"));
            return new ClientFiles(
                    written,
                    misread ? Optional.empty() : Optional.of(path.toString()),
                    inDirectory,
                    inDirectory ? visible(entries(matches.getFirst(), "*")) : matches);
        } catch (IOException e) {
            throw LoadException.unreadable(path, e);
        }
    }

    /** The one file or directory that ADD would take. */
    public static ClientFiles forResource(String written, Directories directories) {
        return onDisk(written, directories)
                .filter(Files::exists)
                .map(path -> of(written, path))
                .orElse(none(written));
    }

    public static ClientFiles of(String written, Path file) {
        Optional<String> absolute =
                Optional.of(file.toString()).filter(path -> !StringUtils.containsAny(path, GLOB + " \t\"$"));
        return new ClientFiles(written, absolute, false, List.of(file));
    }

    public long bytes() throws LoadException {
        return Payload.size(Payload.of(files));
    }

    /** Refuses directories, pipes and devices, which no route carries as Hive would read them. */
    public void requirePlain() throws LoadException {
        for (Path file : files) {
            if (!Files.isRegularFile(file)) {
                throw new LoadException(file + " is not a plain file; name the files to load, for example with a glob");
            }
        }
    }

    static long size(Path file) throws LoadException {
        try {
            return Files.size(file);
        } catch (IOException e) {
            throw LoadException.unreadable(file, e);
        }
    }

    static String name(Path file) {
        return String.valueOf(file.getFileName());
    }

    static String withoutScheme(String written) {
        return FILE_SCHEME.matcher(written).replaceFirst("");
    }

    private static ClientFiles none(String written) {
        return new ClientFiles(written, Optional.empty(), false, List.of());
    }

    /** Empty for what only the server can resolve: another file system, or a variable of its own. */
    private static Optional<Path> onDisk(String written, Directories directories) {
        String path = withoutScheme(written);
        boolean foreign = path.isEmpty()
                || path.contains("${")
                || path.contains("\0")
                || OTHER_SCHEME.matcher(path).find();
        return foreign
                ? Optional.empty()
                : Optional.of(directories.expand(path).toAbsolutePath().normalize());
    }

    private static List<Path> glob(Path base, Path pattern) throws IOException {
        List<Path> matches = List.of(base);
        for (Path part : pattern) {
            List<Path> next = new ArrayList<>();
            for (Path parent : matches) {
                if (!StringUtils.containsAny(part.toString(), GLOB)) {
                    next.add(parent.resolve(part).normalize());
                } else if (Files.isDirectory(parent)) {
                    next.addAll(entries(parent, part.toString().replace("[^", "[!")));
                }
            }
            matches = next;
        }
        return matches.stream().filter(Files::exists).toList();
    }

    private static List<Path> entries(Path directory, String glob) throws IOException {
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(directory, glob)) {
            return StreamSupport.stream(entries.spliterator(), false).sorted().toList();
        } catch (PatternSyntaxException _) {
            return List.of();
        }
    }

    private static List<Path> visible(List<Path> paths) {
        return paths.stream().filter(path -> !isHidden(name(path))).toList();
    }

    static boolean isHidden(String name) {
        return name.startsWith(".") || name.startsWith("_");
    }
}
