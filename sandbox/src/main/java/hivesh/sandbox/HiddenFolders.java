package hivesh.sandbox;

import com.google.common.io.Resources;
import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.FieldModel;
import java.lang.invoke.MethodHandles;
import org.apache.hadoop.fs.PathFilter;
import org.apache.hadoop.hive.ql.io.HdfsUtils;

/**
 * Lets Hive read ACID tables under a folder such as {@code ~/.local}. Off HDFS, it skips every file that has a hidden
 * directory anywhere in its absolute path, so that these tables would read as empty. No setting changes that. The
 * filter can go, since the same listing already skips what is hidden inside the table.
 */
final class HiddenFolders {
    private static final String OWNER = "org/apache/hadoop/hive/ql/io/AcidUtils.class";
    private static final String FILTER = "acidTempDirFilter";

    private HiddenFolders() {}

    /** Must come before Hive loads the class. Fails if that has happened, or if the filter is no longer there. */
    static void allowAboveAcidTables() throws IOException, ReflectiveOperationException {
        ClassFile classes = ClassFile.of();
        byte[] withSettableFilter = classes.transformClass(
                classes.parse(Resources.toByteArray(Resources.getResource(OWNER))), (owner, member) -> {
                    if (member instanceof FieldModel field && field.fieldName().equalsString(FILTER)) {
                        owner.withField(
                                field.fieldName(), field.fieldType(), ClassFile.ACC_PUBLIC | ClassFile.ACC_STATIC);
                    } else {
                        owner.with(member);
                    }
                });
        MethodHandles.privateLookupIn(HdfsUtils.class, MethodHandles.lookup())
                .defineClass(withSettableFilter)
                .getField(FILTER)
                .set(null, (PathFilter) _ -> true);
    }
}
