package hivesh.config;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Masks secrets by their values, for text in which no name gives them away: a server's log of a statement with its
 * variables filled in, or the tokens that a parser quotes. Pieces are matched, so a secret that was cut short is found.
 */
public final class KnownSecrets {
    public static final KnownSecrets NONE = new KnownSecrets(Set.of());

    private static final int PIECE = 12;
    /** A shorter one would be found in any text, so it is looked for only between quotes. */
    private static final int SHORTEST_BARE = 4;

    private final Set<String> pieces;
    private final int[] lengths;

    private KnownSecrets(Set<String> pieces) {
        this.pieces = pieces;
        boolean[] used = new boolean[PIECE + 1];
        for (String piece : pieces) {
            used[piece.length()] = true;
        }
        lengths = pieces.isEmpty()
                ? new int[0]
                : IntStream.rangeClosed(1, PIECE).filter(length -> used[length]).toArray();
    }

    public static KnownSecrets of(Collection<String> values) {
        Set<String> pieces = new HashSet<>();
        for (String value : values) {
            // A log comes line by line.
            for (String line : value.lines().map(String::strip).toList()) {
                if (line.length() >= SHORTEST_BARE) {
                    int length = Math.min(PIECE, line.length());
                    for (int start = 0; start + length <= line.length(); start++) {
                        pieces.add(line.substring(start, start + length));
                    }
                } else if (!line.isEmpty()) {
                    pieces.add("'" + line + "'");
                    pieces.add('"' + line + '"');
                }
            }
        }
        return new KnownSecrets(pieces);
    }

    public String mask(String text) {
        StringBuilder out = new StringBuilder(text.length());
        int hiddenUntil = -1;
        for (int i = 0; i < text.length(); i++) {
            for (int length : lengths) {
                if (i + length <= text.length() && pieces.contains(text.substring(i, i + length))) {
                    out.append(i > hiddenUntil ? Secrets.MASK : "");
                    hiddenUntil = Math.max(hiddenUntil, i + length);
                }
            }
            if (i >= hiddenUntil) {
                out.append(text.charAt(i));
            }
        }
        return out.toString();
    }
}
