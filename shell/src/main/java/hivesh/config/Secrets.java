package hivesh.config;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps passwords, keys and tokens out of what is shown or stored. Its time grows only as the text does. */
public final class Secrets {
    static final String MASK = "***";

    private static final List<String> SECRET_ENDINGS = List.of(
            "password",
            "passwd",
            "passphrase",
            "pwd",
            "secret",
            "token",
            "jwt",
            "credential",
            "credentials",
            "authorization",
            ".pass",
            "apikey",
            "api.key",
            "auth.key",
            "encryption.key",
            "basic.auth.user.info");
    private static final List<String> SECRET_PARTS = List.of(
            "secret.",
            "secretkey",
            "secretaccess",
            "access.key",
            "accesskey",
            "account.key",
            "accountkey",
            "private.key",
            "privatekey",
            "http.cookie.");

    /** Where a secret stands in a text. */
    private record Place(int start, int end, boolean quoted) {}

    private Secrets() {}

    /** Whether a setting, variable or URL option of this name holds a secret. */
    public static boolean isSecretName(String name) {
        String dotted = "."
                + name.toLowerCase(Locale.ROOT)
                        .replace('_', '.')
                        .replace('-', '.')
                        .replace(':', '.');
        for (String ending : SECRET_ENDINGS) {
            if (dotted.endsWith(ending)) {
                return true;
            }
        }
        for (String part : SECRET_PARTS) {
            if (dotted.contains(part)) {
                return true;
            }
        }
        return name.endsWith("Pass");
    }

    public static boolean containsSecret(String text) {
        return !mask(text).equals(text);
    }

    /** The text with the value of every secret replaced by stars. */
    public static String mask(String text) {
        return replace(text, _ -> MASK);
    }

    /** Like {@link #mask}, but every character keeps its place, so that a caret under the text still fits. */
    public static String maskInPlace(String text) {
        return replace(text, secret -> {
            char[] stars = secret.toCharArray();
            for (int i = 0; i < stars.length; i++) {
                stars[i] = stars[i] == '\r' || stars[i] == '\n' ? stars[i] : '*';
            }
            return new String(stars);
        });
    }

    /** The secrets that stand in quotes, as they are written there. */
    public static List<String> quotedValues(String text) {
        return places(text).stream()
                .filter(Place::quoted)
                .map(place -> text.substring(place.start(), place.end()))
                .toList();
    }

    private static String replace(String text, UnaryOperator<String> stars) {
        StringBuilder out = new StringBuilder();
        int copied = 0;
        for (Place place : places(text)) {
            if (place.end() > copied) {
                int start = Math.max(copied, place.start());
                out.append(text, copied, start).append(stars.apply(text.substring(start, place.end())));
                copied = place.end();
            }
        }
        return copied == 0 ? text : out.append(text, copied, text.length()).toString();
    }

    /** In order; they may overlap. */
    private static List<Place> places(String text) {
        List<Place> places = new ArrayList<>();
        if (!mayHoldSecret(text)) {
            return places;
        }
        for (Pattern pattern : Patterns.ENDING_IN_A_SECRET) {
            for (Matcher found = pattern.matcher(text); found.find(); ) {
                places.add(new Place(found.start(1), found.end(1), false));
            }
        }
        for (Pattern pattern : Patterns.NAME_THEN_QUOTE) {
            Matcher name = pattern.matcher(text);
            for (int from = 0; from < text.length() && name.find(from); ) {
                if (isSecretName(name.group("name"))) {
                    String quote = name.group("quote");
                    from = endOfValue(text, name.end(), quote);
                    places.add(new Place(name.end(), from, !quote.isEmpty()));
                } else {
                    from = name.end("name");
                }
            }
        }
        places.sort(Comparator.comparingInt(Place::start));
        return places;
    }

    /** The usual "1 row" should not pay for compiling the patterns. */
    private static boolean mayHoldSecret(String text) {
        for (char sign : "=@!'\"".toCharArray()) {
            if (text.indexOf(sign) >= 0) {
                return true;
            }
        }
        return false;
    }

    /** A quoted value ends at its quote; any other may hold blanks, and runs to the end of its option or line. */
    private static int endOfValue(String text, int start, String quote) {
        String ends = quote.isEmpty() ? ";\r\n" : quote;
        int end = start;
        while (end < text.length()) {
            boolean escapes = text.charAt(end) == '\\' || (!quote.isEmpty() && text.startsWith(quote + quote, end));
            if (!escapes && ends.indexOf(text.charAt(end)) >= 0) {
                break;
            }
            end += escapes ? 2 : 1;
        }
        return Math.min(end, text.length());
    }

    /** Each run of characters is possessive or bounded, and is tried from its first character alone. */
    private static final class Patterns {
        static final List<Pattern> NAME_THEN_QUOTE = List.of(
                Pattern.compile("(?<![\\w.-])(?<name>[\\w.-]++)['\"`]?\\s*+=\\s*+(?<quote>['\"]?)"),
                // JSON, and a property whose equals sign was forgotten.
                Pattern.compile("(['\"])(?<name>[\\w.-]++)\\1(?:\\s*+:\\s*+|\\s++)(?<quote>['\"])"),
                // Spark's OPTIONS (password 'x').
                Pattern.compile("[(,]\\s*+(?<name>[\\w.-]++)\\s++(?<quote>['\"])"));
        static final List<Pattern> ENDING_IN_A_SECRET = List.of(
                Pattern.compile(
                        "(?i)!(?:co|con|conn|conne|connec|connect|open)[ \t]++\\S++[ \t]++\\S++[ \t]++(\\S.*+)"),
                Pattern.compile("://[^\\s/:@;]++:([^\\s/@;]++)(?=@)"),
                // An AES key has 16, 24 or 32 bytes.
                Pattern.compile(
                        "(?i)aes_(?:en|de)crypt\\s*+\\([^;]{0,500}?,\\s*+['\"]((?:[^'\"]{8}){2,4})['\"]\\s*+\\)"),
                // An S3 key may hold a slash, and a password an at sign; a port is no password.
                Pattern.compile("://[^\\s/:@;]++:(?!\\d++[/?,]|\\$\\{)([^\\s;'\"]{1,128})(?=@)"));
    }
}
