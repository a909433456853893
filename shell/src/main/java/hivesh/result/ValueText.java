package hivesh.result;

import hivesh.config.Setting;
import hivesh.config.Settings;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.text.DecimalFormat;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Spells a value as Beeline 4.2 does, before any format's quoting. */
final class ValueText {
    private static final String HEX = "\\x";

    private final @Nullable DecimalFormat numberFormat;
    private final boolean binaryAsText;
    private final boolean escapeLineBreaks;

    ValueText(Settings settings) {
        String pattern = settings.get(Setting.NUMBER_FORMAT);
        numberFormat = pattern.equals("default") ? null : new DecimalFormat(pattern);
        binaryAsText = settings.get(Setting.BINARY_AS_TEXT);
        escapeLineBreaks = settings.get(Setting.ESCAPE_CRLF);
    }

    boolean formatsNumbers() {
        return numberFormat != null;
    }

    boolean binaryAsText() {
        return binaryAsText;
    }

    String of(Object value, HiveType type) {
        if (value instanceof String text) {
            if (type == HiveType.TIMESTAMP) {
                // Going through java.sql.Timestamp would move a time that the local clocks skipped.
                return text.indexOf('.') < 0 ? text.concat(".0") : text;
            }
            if (numberFormat != null && type == HiveType.DECIMAL) {
                return numberFormat.format(new BigDecimal(text));
            }
            return escaped(text);
        }
        if (value instanceof ByteBuffer binary) {
            return binaryAsText
                    ? escaped(textOrHex(bytes(binary)))
                    : Base64.getEncoder().withoutPadding().encodeToString(bytes(binary));
        }
        if (numberFormat != null && value instanceof Number) {
            return numberFormat.format(value);
        }
        return value.toString();
    }

    static byte[] bytes(ByteBuffer binary) {
        byte[] bytes = new byte[binary.remaining()];
        binary.get(binary.position(), bytes);
        return bytes;
    }

    /** UTF-8 as it is, and other bytes as {@code \x00FF80}. So is text that looks like that, or it could be either. */
    private static String textOrHex(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        boolean decoded = text.indexOf('\uFFFD') < 0 || Arrays.equals(text.getBytes(StandardCharsets.UTF_8), bytes);
        boolean looksEncoded =
                text.startsWith(HEX) && text.chars().skip(HEX.length()).allMatch(HexFormat::isHexDigit);
        return decoded && !looksEncoded
                ? text
                : HEX + HexFormat.of().withUpperCase().formatHex(bytes);
    }

    private String escaped(String text) {
        return escapeLineBreaks ? text.replace("\r", "\\r").replace("\n", "\\n") : text;
    }
}
