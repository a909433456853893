package hivesh.driver;

import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;

/**
 * The JVM leaves classes that were compiled for Java 5, as picocli's are, out of its AOT cache. This gives the same
 * instructions the stack maps and the version number that it asks for, and fails the build for a class that has them.
 */
final class StackMaps {
    private StackMaps() {}

    static byte[] add(ClassModel old) {
        if (old.majorVersion() >= ClassFile.JAVA_6_VERSION) {
            throw new IllegalStateException(old.thisClass().asInternalName() + " can be cached as it is");
        }
        ClassTransform newVersion = (builder, element) -> builder.with(
                element instanceof ClassFileVersion ? ClassFileVersion.of(ClassFile.JAVA_7_VERSION, 0) : element);
        return ClassFile.of(ClassFile.StackMapsOption.GENERATE_STACK_MAPS)
                .transformClass(
                        old, newVersion.andThen(ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL)));
    }
}
