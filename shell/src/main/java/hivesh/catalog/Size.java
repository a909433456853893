package hivesh.catalog;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What some directories hold.
 *
 * @param largestBySuffix the largest file for each suffix, such as {@code .gz} or none; empty unless files were listed
 */
public record Size(long bytes, long files, Map<String, Long> largestBySuffix) {
    public static final Size NONE = new Size(0, 0);

    private static final String UNITS = "KMGTP";

    public Size(long bytes, long files) {
        this(bytes, files, Map.of());
    }

    static Size ofFile(String path, long bytes) {
        int dot = path.lastIndexOf('.');
        String suffix = dot > path.lastIndexOf('/') ? path.substring(dot).toLowerCase(Locale.ROOT) : "";
        return new Size(bytes, 1, Map.of(suffix.matches("\\.[a-z][a-z0-9]{0,7}") ? suffix : "", bytes));
    }

    public Size plus(Size other) {
        Map<String, Long> largest = new HashMap<>(largestBySuffix);
        other.largestBySuffix.forEach((suffix, size) -> largest.merge(suffix, size, Math::max));
        return new Size(bytes + other.bytes, files + other.files, Map.copyOf(largest));
    }

    public long meanFile() {
        return files == 0 ? 0 : bytes / files;
    }

    /** The largest file whose codec, going by its suffix, makes a text file impossible to split. */
    public long largestUnsplittable() {
        return Stream.of(".gz", ".deflate", ".snappy", ".lz4", ".zst")
                .mapToLong(suffix -> largestBySuffix.getOrDefault(suffix, 0L))
                .max()
                .orElse(0);
    }

    /** As in {@code 1.9 TB}, in powers of 1024. */
    public static String format(long bytes) {
        if (bytes < 1024) {
            return bytes + " B";
        }
        int power = Math.min((63 - Long.numberOfLeadingZeros(bytes)) / 10, UNITS.length());
        double scaled = bytes / Math.pow(1024, power);
        return String.format(Locale.ROOT, scaled < 10 ? "%.1f %cB" : "%.0f %cB", scaled, UNITS.charAt(power - 1));
    }
}
