package hivesh.config;

import java.nio.charset.Charset;
import java.text.DecimalFormat;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/**
 * How a setting's value is read from text.
 *
 * @param expected what to call a good value in help and errors
 * @param choices every value, where they can be listed
 * @param parser throws {@link IllegalArgumentException} for a bad value
 */
public record ValueType<T>(String expected, List<String> choices, Function<String, T> parser) {
    static final ValueType<Boolean> BOOLEAN =
            new ValueType<>("true|false", List.of("true", "false"), ValueType::parseBoolean);
    static final ValueType<String> TEXT = new ValueType<>("TEXT", List.of(), text -> text);
    static final ValueType<String> WORD = new ValueType<>("TEXT", List.of(), text -> require(!text.isEmpty(), text));
    static final ValueType<String> NUMBER_PATTERN = new ValueType<>("PATTERN", List.of(), ValueType::checkPattern);
    static final ValueType<Integer> COUNT = new ValueType<>("N", List.of(), ValueType::parseCount);
    static final ValueType<Duration> DURATION = new ValueType<>("30s|5m|1h", List.of(), ValueType::parseDuration);
    static final ValueType<Long> BYTES = new ValueType<>("512k|256m|1g", List.of(), ValueType::parseBytes);
    static final ValueType<Charset> CHARSET = new ValueType<>("CHARSET", List.of(), Charset::forName);
    static final ValueType<List<String>> LIST = new ValueType<>("A,B,...", List.of(), ValueType::parseList);

    static <E extends Enum<E>> ValueType<E> oneOf(E[] values) {
        List<String> names = new ArrayList<>();
        for (E value : values) {
            names.add(value.name().toLowerCase(Locale.ROOT));
        }
        return new ValueType<>(String.join("|", names), List.copyOf(names), text -> {
            int index = names.indexOf(text.toLowerCase(Locale.ROOT));
            return values[require(index >= 0, index)];
        });
    }

    private static boolean parseBoolean(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on", "1" -> true;
            case "false", "no", "off", "0" -> false;
            default -> throw new IllegalArgumentException();
        };
    }

    private static String checkPattern(String text) {
        if (!text.equals("default")) {
            new DecimalFormat().applyPattern(text);
        }
        return text;
    }

    private static int parseCount(String text) {
        int count = Integer.parseInt(text);
        return require(count >= 0, count);
    }

    private static Duration parseDuration(String text) {
        // Beeline writes "no limit" as -1.
        return text.equals("-1")
                ? Duration.ZERO
                : Duration.ofMillis(
                        scaled(text, Map.of("ms", 1L, "", 1000L, "s", 1000L, "m", 60_000L, "h", 3_600_000L)));
    }

    private static long parseBytes(String text) {
        return scaled(text, Map.of("", 1L, "k", 1L << 10, "m", 1L << 20, "g", 1L << 30, "t", 1L << 40));
    }

    private static long scaled(String text, Map<String, Long> units) {
        int digits = 0;
        while (digits < text.length() && Character.isDigit(text.charAt(digits))) {
            digits++;
        }
        long unit = units.getOrDefault(text.substring(digits).toLowerCase(Locale.ROOT), 0L);
        long number = Long.parseLong(text.substring(0, digits));
        return require(unit > 0 && number <= Long.MAX_VALUE / unit, number * unit);
    }

    private static List<String> parseList(String text) {
        return Arrays.stream(text.split(","))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    private static <V> V require(boolean valid, V value) {
        if (!valid) {
            throw new IllegalArgumentException();
        }
        return value;
    }
}
