package hivesh.udf;

import java.io.UnsupportedEncodingException;
import java.net.URLDecoder;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.jspecify.annotations.Nullable;

/** The short way: Hive calls it by reflection, and each row is turned into a String and back. See {@link UrlDecode}. */
@Description(name = "url_decode_naive", value = "_FUNC_(text) - as url_decode, but slower")
public final class UrlDecodeNaive extends UDF {
    @SuppressWarnings("JdkObsolete") // Java 8 has no overload that takes a Charset.
    public @Nullable String evaluate(@Nullable String text) throws UnsupportedEncodingException {
        // A broken escape gives NULL rather than a failed job.
        return text == null || text.matches("(?s).*%(?!\\p{XDigit}{2}).*") ? null : URLDecoder.decode(text, "UTF-8");
    }
}
