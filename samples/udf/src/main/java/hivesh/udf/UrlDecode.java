package hivesh.udf;

import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Works on Hive's own UTF-8 bytes, in a buffer and a result that serve every row. */
@Description(
        name = "url_decode",
        value = "_FUNC_(text) - decodes %XX as UTF-8 and + as a blank; NULL for a broken escape")
public final class UrlDecode extends TextFunction {
    private final transient Text result = new Text();
    private transient byte[] buffer = new byte[0];

    public UrlDecode() {
        super("url_decode");
    }

    @Override
    public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
        expect(arguments, 1, 1);
        return PrimitiveObjectInspectorFactory.writableStringObjectInspector;
    }

    @Override
    public @Nullable Object evaluate(DeferredObject[] arguments) throws HiveException {
        Text text = text(arguments, 0);
        if (text == null) {
            return null;
        }
        byte[] in = text.getBytes();
        int end = text.getLength();
        buffer = buffer.length < end ? new byte[2 * end] : buffer;
        int length = 0;
        int at = 0;
        while (at < end) {
            int next = in[at++];
            if (next == '%') {
                next = at + 2 > end ? -1 : (Character.digit(in[at], 16) << 4) | Character.digit(in[at + 1], 16);
                if (next < 0) {
                    return null;
                }
                at += 2;
            } else if (next == '+') {
                next = ' ';
            }
            buffer[length++] = (byte) next;
        }
        result.set(buffer, 0, length);
        return result;
    }
}
