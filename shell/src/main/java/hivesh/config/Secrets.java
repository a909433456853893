package hivesh.config;

import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps passwords, keys and tokens out of what is shown or stored. */
public final class Secrets {
    private static final String MASK = "***";
    private static final List<String> SECRET_ENDINGS =
            List.of("password", "passwd", "pwd", "secret", "token", "jwt", "credential", "authorization");
    private static final List<String> SECRET_PARTS = List.of(
            "secret.",
            "secret_",
            "secretkey",
            "secretaccess",
            "access.key",
            "account.key",
            "private.key",
            "http.cookie.");

    private Secrets() {}

    /** Whether a setting, variable or URL option of this name holds a secret. */
    public static boolean isSecretName(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        for (String ending : SECRET_ENDINGS) {
            if (lower.endsWith(ending)) {
                return true;
            }
        }
        for (String part : SECRET_PARTS) {
            if (lower.contains(part)) {
                return true;
            }
        }
        return false;
    }

    public static boolean containsSecret(String text) {
        return !mask(text).equals(text);
    }

    /** The text with the value of every secret replaced by stars. */
    public static String mask(String text) {
        return replace(text, secret -> MASK);
    }

    /** Like {@link #mask}, but every character keeps its place, so that a caret under the text still fits. */
    public static String maskInPlace(String text) {
        return replace(text, secret -> secret.replaceAll("[^\r\n]", "*"));
    }

    private static String replace(String text, UnaryOperator<String> stars) {
        String masked = text;
        for (Pattern pattern : Patterns.ENDING_IN_A_SECRET) {
            masked = pattern.matcher(masked)
                    .replaceAll(found -> Matcher.quoteReplacement(found.group(1) + stars.apply(found.group(2))));
        }
        StringBuilder out = new StringBuilder();
        int copied = 0;
        for (Matcher name = Patterns.ASSIGNED_NAME.matcher(masked); name.find(); ) {
            if (name.start() >= copied && isSecretName(name.group(1))) {
                int end = endOfValue(masked, name);
                out.append(masked, copied, name.end()).append(stars.apply(masked.substring(name.end(), end)));
                copied = end;
            }
        }
        return out.append(masked, copied, masked.length()).toString();
    }

    /** A quoted value ends at its quote; any other may hold blanks, and runs to the end of its option or line. */
    private static int endOfValue(String text, Matcher name) {
        String ends = name.group(2).isEmpty() ? ";\r\n" : name.group(2);
        int end = name.end();
        while (end < text.length() && ends.indexOf(text.charAt(end)) < 0) {
            end += text.charAt(end) == '\\' && end + 1 < text.length() ? 2 : 1;
        }
        return end;
    }

    /** Compiled on first use: a run without errors masks nothing. */
    private static final class Patterns {
        static final Pattern ASSIGNED_NAME = Pattern.compile("(?<![\\w.-])([\\w.-]++)['\"`]?[ \t]*+=[ \t]*+(['\"]?)");
        static final List<Pattern> ENDING_IN_A_SECRET = List.of(
                Pattern.compile(
                        "(?im)(!(?:co|con|conn|conne|connec|connect|open)[ \t]++\\S++[ \t]++\\S++[ \t]++)(\\S.*+)"),
                Pattern.compile("(://[^\\s/:@;]++:)([^\\s/@;]++)(?=@)"));
    }
}
