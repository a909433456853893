package hivesh.udf;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.jspecify.annotations.Nullable;

/** The short way, which compiles the pattern again for every row. See {@link RegexGroup}. */
@Description(name = "regex_group_naive", value = "_FUNC_(text, pattern) - as regex_group, but slower")
public final class RegexGroupNaive extends UDF {
    public @Nullable String evaluate(@Nullable String text, @Nullable String pattern) {
        if (text == null || pattern == null) {
            return null;
        }
        Matcher matcher = Pattern.compile(pattern).matcher(text);
        return matcher.find() ? matcher.group(Math.min(1, matcher.groupCount())) : null;
    }
}
