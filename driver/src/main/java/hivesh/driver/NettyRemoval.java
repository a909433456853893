package hivesh.driver;

import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.util.HashMap;
import java.util.Map;

/**
 * The driver starts Netty, which probes the JVM and every network interface, to read two system properties. This makes
 * it read them itself, and fails the build for a driver that does not make those two calls.
 */
final class NettyRemoval {
    static final String CLASS_FILE = "org/apache/hadoop/hive/common/IPStackUtils.class";

    private static final Map<String, String> PROPERTY_BY_METHOD = Map.of(
            "isIpV4StackPreferred", "java.net.preferIPv4Stack",
            "isIpV6AddressesPreferred", "java.net.preferIPv6Addresses");

    private NettyRemoval() {}

    static byte[] remove(ClassModel addresses) {
        Map<String, String> unseen = new HashMap<>(PROPERTY_BY_METHOD);
        CodeTransform readProperties = (code, element) -> {
            String property = element instanceof InvokeInstruction call
                    ? unseen.remove(call.name().stringValue())
                    : null;
            if (property == null) {
                code.with(element);
            } else {
                code.ldc(property)
                        .invokestatic(
                                ConstantDescs.CD_Boolean,
                                "getBoolean",
                                MethodTypeDesc.of(ConstantDescs.CD_boolean, ConstantDescs.CD_String));
            }
        };
        byte[] changed = ClassFile.of()
                .transformClass(
                        addresses,
                        ClassTransform.transformingMethodBodies(
                                method -> method.methodName().equalsString(ConstantDescs.CLASS_INIT_NAME),
                                readProperties));
        if (!unseen.isEmpty()) {
            throw new IllegalStateException("the driver no longer calls Netty's " + unseen.keySet());
        }
        return changed;
    }
}
