package hivesh.driver;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Writes the classes that are changed for a quick start. */
public record Prepare(Path originals, Path output) {
    /** Takes the folder of the original classes, which must be on the class path, and the folder for the results. */
    public static void main(String[] args) throws IOException {
        Prepare prepare = new Prepare(Path.of(args[0]), Path.of(args[1]));
        prepare.change(prepare.originals.resolve(UrlParserTrim.CLASS_FILE), UrlParserTrim::trim);
        prepare.change(prepare.originals.resolve(NettyRemoval.CLASS_FILE), NettyRemoval::remove);
        try (Stream<Path> picocli = Files.list(prepare.originals.resolve("picocli"))) {
            for (Path file : picocli.toList()) {
                prepare.change(file, StackMaps::add);
            }
        }
    }

    private void change(Path original, Function<ClassModel, byte[]> change) throws IOException {
        byte[] changed = change.apply(ClassFile.of().parse(original));
        List<VerifyError> errors = ClassFile.of().verify(changed);
        if (!errors.isEmpty()) {
            throw errors.getFirst();
        }
        Path target = output.resolve(originals.relativize(original));
        // An untouched file spares every later module a rebuild.
        if (!Files.exists(target) || !Arrays.equals(Files.readAllBytes(target), changed)) {
            Files.createDirectories(target.getParent());
            Files.write(target, changed);
        }
    }
}
