package hivesh.udf;

import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.Text;

@Description(
        name = "checkNull",
        value = "_FUNC_(a, ...) - false if any argument is NULL, '', 'null' or 'NULL'; never NULL")
public final class CheckNull extends TextFunction {
    private static final List<Text> NULL_LIKE = Arrays.asList(new Text(""), new Text("null"), new Text("NULL"));

    private final transient BooleanWritable result = new BooleanWritable();

    public CheckNull() {
        super("checkNull");
    }

    @Override
    public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
        expect(arguments, 1, Integer.MAX_VALUE);
        return PrimitiveObjectInspectorFactory.writableBooleanObjectInspector;
    }

    @Override
    public Object evaluate(DeferredObject[] arguments) throws HiveException {
        result.set(true);
        for (int i = 0; i < arguments.length && result.get(); i++) {
            Text value = text(arguments, i);
            result.set(value != null && !NULL_LIKE.contains(value));
        }
        return result;
    }
}
