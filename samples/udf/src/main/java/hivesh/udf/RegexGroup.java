package hivesh.udf;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Compiles the pattern only when it changes, and keeps one matcher and one result for every row. */
@Description(
        name = "regex_group",
        value =
                "_FUNC_(text, pattern) - the first group of the first match, or all of it if there is no group; else NULL")
public final class RegexGroup extends TextFunction {
    private final transient Text result = new Text();
    private final transient Text compiled = new Text();
    private transient Matcher matcher = Pattern.compile("").matcher("");

    public RegexGroup() {
        super("regex_group");
    }

    @Override
    public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
        expect(arguments, 2, 2);
        return PrimitiveObjectInspectorFactory.writableStringObjectInspector;
    }

    @Override
    public @Nullable Object evaluate(DeferredObject[] arguments) throws HiveException {
        Text text = text(arguments, 0);
        Text pattern = text(arguments, 1);
        if (text == null || pattern == null) {
            return null;
        }
        if (!pattern.equals(compiled)) {
            matcher = Pattern.compile(pattern.toString()).matcher("");
            compiled.set(pattern);
        }
        String group = matcher.reset(new String(text.getBytes(), 0, text.getLength(), UTF_8))
                        .find()
                ? matcher.group(Math.min(1, matcher.groupCount()))
                : null;
        if (group == null) {
            return null;
        }
        result.set(group.getBytes(UTF_8));
        return result;
    }
}
