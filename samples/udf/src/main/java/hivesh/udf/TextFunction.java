package hivesh.udf;

import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorConverters;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorConverters.Converter;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** A function whose arguments are read as text, with converters that are made once rather than for each row. */
abstract class TextFunction extends GenericUDF {
    private final String name;
    private transient Converter[] converters = new Converter[0];

    TextFunction(String name) {
        this.name = name;
    }

    /** Checks the arguments' number and types. */
    final void expect(ObjectInspector[] arguments, int least, int most) throws UDFArgumentException {
        checkArgsSize(arguments, least, most);
        converters = new Converter[arguments.length];
        for (int i = 0; i < arguments.length; i++) {
            checkArgPrimitive(arguments, i);
            converters[i] = ObjectInspectorConverters.getConverter(
                    arguments[i], PrimitiveObjectInspectorFactory.writableStringObjectInspector);
        }
    }

    /** An argument as a cast to STRING would give it. The object is reused for the next row. */
    final @Nullable Text text(DeferredObject[] arguments, int index) throws HiveException {
        Object value = arguments[index].get();
        return value == null ? null : (Text) converters[index].convert(value);
    }

    @Override
    protected final String getFuncName() {
        return name;
    }

    @Override
    public final String getDisplayString(String[] children) {
        return getStandardDisplayString(name, children);
    }
}
