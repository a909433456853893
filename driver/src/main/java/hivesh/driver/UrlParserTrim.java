package hivesh.driver;

import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.MethodModel;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.FieldInstruction;
import java.util.List;
import java.util.Set;

/**
 * To learn the names of two settings, the driver's URL parser initialises all 1,200 of Hive's. Each of the two methods
 * also has its name built in, for a Hive that lacks the setting; this makes them return that. It fails the build for a
 * driver that does not look as expected.
 */
final class UrlParserTrim {
    static final String CLASS_FILE = "org/apache/hive/jdbc/Utils$JdbcConnectionParams.class";
    private static final String SETTINGS = "org/apache/hadoop/hive/conf/HiveConf$ConfVars";
    private static final Set<String> EXPECTED = Set.of("getNullsLastVarname", "getFetchThreadsVarname");

    private UrlParserTrim() {}

    static byte[] trim(ClassModel parser) {
        List<String> readers = parser.methods().stream()
                .filter(UrlParserTrim::readsSettings)
                .map(method -> method.methodName().stringValue())
                .toList();
        if (!Set.copyOf(readers).equals(EXPECTED)) {
            throw new IllegalStateException("expected " + EXPECTED + " to read Hive's settings, and found " + readers);
        }
        ClassTransform returnBuiltInNames = (builder, element) -> {
            if (element instanceof MethodModel method && readsSettings(method)) {
                builder.withMethodBody(
                        method.methodName(),
                        method.methodType(),
                        method.flags().flagsMask(),
                        code -> code.ldc(builtInName(method)).areturn());
            } else {
                builder.with(element);
            }
        };
        return ClassFile.of().transformClass(parser, returnBuiltInNames);
    }

    private static boolean readsSettings(MethodModel method) {
        return instructions(method, FieldInstruction.class).stream()
                .anyMatch(field -> field.owner().asInternalName().equals(SETTINGS));
    }

    private static String builtInName(MethodModel method) {
        List<ConstantInstruction> constants = instructions(method, ConstantInstruction.class);
        if (constants.size() == 1 && constants.getFirst().constantValue() instanceof String name) {
            return name;
        }
        throw new IllegalStateException(method.methodName() + " no longer has one name built in");
    }

    private static <T> List<T> instructions(MethodModel method, Class<T> kind) {
        return method.code().stream()
                .flatMap(code -> code.elementStream())
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }
}
