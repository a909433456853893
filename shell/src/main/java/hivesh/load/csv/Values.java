package hivesh.load.csv;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks a cell against a column's type, since Hive's casts turn what they cannot read into NULL or round it. */
final class Values {
    private static final Pattern WHOLE = Pattern.compile("([+-]?\\d{1,30})(?:\\.00?)?");
    private static final Pattern NUMBER =
            Pattern.compile("[+-]?(?:\\d{1,400}\\.?\\d{0,400}|\\.\\d{1,400})(?:[eE][+-]?\\d{1,3})?");
    private static final Pattern MOMENT = Pattern.compile(
            "(\\d{4})[-/.](\\d\\d?)[-/.](\\d\\d?)(?:[ T](\\d\\d?):(\\d\\d)(?::(\\d\\d)(\\.\\d{1,9})?)?)?");
    private static final Set<String> NULLS = Set.of("", "NULL", "null", "\\N");
    private static final String PLAIN_NUMBER = "write it with a point for decimals, and no other marks";

    /** Gives a cell as Hive's cast reads it exactly; empty for NULL in any column but a string's. */
    interface Conversion {
        String apply(String cell) throws Unfit;
    }

    /** The message goes on from "the value ...". */
    static final class Unfit extends Exception {
        private static final long serialVersionUID = 1L;

        Unfit(String message) {
            super(message);
        }
    }

    private Values() {}

    /** Empty for a type that text cannot stand for. */
    static Optional<Conversion> to(String type) {
        String[] parts = type.split("[(,)]", -1);
        return Optional.ofNullable(
                switch (parts[0]) {
                    case "string" -> cell -> cell;
                    case "varchar", "char" -> limited(Integer.parseInt(parts[1]), type);
                    case "tinyint" -> orNull(cell -> whole(cell, Byte.SIZE, type));
                    case "smallint" -> orNull(cell -> whole(cell, Short.SIZE, type));
                    case "int" -> orNull(cell -> whole(cell, Integer.SIZE, type));
                    case "bigint" -> orNull(cell -> whole(cell, Long.SIZE, type));
                    case "float" -> orNull(cell -> floating(cell, Float::valueOf, type));
                    case "double" -> orNull(cell -> floating(cell, Double::valueOf, type));
                    case "decimal" ->
                        orNull(cell -> decimal(cell, Integer.parseInt(parts[1]), Integer.parseInt(parts[2]), type));
                    case "boolean" -> orNull(Values::truth);
                    case "date" -> orNull(Values::date);
                    case "timestamp" ->
                        orNull(cell -> DateTimeFormatter.ISO_LOCAL_DATE_TIME
                                .format(moment(cell))
                                .replace('T', ' '));
                    default -> null;
                });
    }

    private static Conversion orNull(Conversion conversion) {
        return cell -> NULLS.contains(cell.strip()) ? "" : conversion.apply(cell.strip());
    }

    private static Conversion limited(int length, String type) {
        return cell -> {
            require(cell.codePointCount(0, cell.length()) <= length, "is too long for ", type);
            return cell;
        };
    }

    private static String whole(String cell, int bits, String type) throws Unfit {
        Matcher found = WHOLE.matcher(cell);
        require(found.matches(), "is not a whole number; ", "write it in digits alone");
        BigInteger number = new BigInteger(found.group(1));
        require(number.bitLength() < bits, "is out of range for ", type);
        return number.toString();
    }

    private static String floating(String cell, Function<String, Number> parser, String type) throws Unfit {
        if (cell.equals("NaN") || cell.equals("Infinity") || cell.equals("-Infinity")) {
            return cell;
        }
        require(NUMBER.matcher(cell).matches(), "is not a number; ", PLAIN_NUMBER);
        Number nearest = parser.apply(cell);
        require(Double.isFinite(nearest.doubleValue()), "is out of range for ", type);
        BigDecimal written = new BigDecimal(cell).stripTrailingZeros();
        // Programs print either the shortest digits that name a number, or more of them, as 0.10000000000000001.
        require(
                written.compareTo(new BigDecimal(nearest.toString())) == 0
                        || written.compareTo(new BigDecimal(nearest.doubleValue())
                                        .round(new MathContext(written.precision(), RoundingMode.HALF_EVEN)))
                                == 0,
                "would be rounded by ",
                type);
        return cell;
    }

    private static String decimal(String cell, int precision, int scale, String type) throws Unfit {
        require(NUMBER.matcher(cell).matches(), "is not a number; ", PLAIN_NUMBER);
        BigDecimal number = new BigDecimal(cell).stripTrailingZeros();
        require(number.scale() <= scale, "has more decimals than ", type);
        require(
                number.signum() == 0 || number.precision() - number.scale() <= precision - scale,
                "is out of range for ",
                type);
        return number.toPlainString();
    }

    private static String truth(String cell) throws Unfit {
        return switch (cell.toLowerCase(Locale.ROOT)) {
            case "true", "t", "yes", "y", "1" -> "true";
            case "false", "f", "no", "n", "0" -> "false";
            default -> throw new Unfit("is neither true nor false");
        };
    }

    private static String date(String cell) throws Unfit {
        LocalDateTime moment = moment(cell);
        require(moment.toLocalTime().equals(LocalTime.MIDNIGHT), "has a time of day, which a date cannot hold", "");
        return moment.toLocalDate().toString();
    }

    /** Only with the year first, since nothing tells whether 01/02 is in January or February. */
    private static LocalDateTime moment(String cell) throws Unfit {
        Matcher found = MOMENT.matcher(cell);
        require(found.matches(), "is not a date with the year first, ", "as in 2026-05-17 or 2026-05-17 08:30:00");
        IntUnaryOperator part = group -> found.group(group) == null ? 0 : Integer.parseInt(found.group(group));
        int nanos = found.group(7) == null
                ? 0
                : new BigDecimal(found.group(7)).movePointRight(9).intValue();
        try {
            return LocalDateTime.of(
                    part.applyAsInt(1),
                    part.applyAsInt(2),
                    part.applyAsInt(3),
                    part.applyAsInt(4),
                    part.applyAsInt(5),
                    part.applyAsInt(6),
                    nanos);
        } catch (DateTimeException _) {
            throw new Unfit("is not in the calendar");
        }
    }

    /** The message comes in two parts so that no cell pays for joining them. */
    static void require(boolean condition, String problem, String detail) throws Unfit {
        if (!condition) {
            throw new Unfit(problem + detail);
        }
    }
}
