package hivesh.catalog;

import java.util.List;
import java.util.Map;

/**
 * What is on disk for some partitions of a table.
 *
 * @param estimated whether the total is scaled up from the partitions in {@code sizes}
 * @param gone partitions whose directory is proven not to exist, with where it should be
 * @param unregistered directories that are named like partitions and that none reads; only {@link Catalog#survey} looks
 * @param listed whether every partition is either in {@code sizes} or {@code gone}. If not, the total is the server's
 *     own figure, and further partitions may be gone
 */
public record Survey(
        Size total,
        boolean estimated,
        Map<Partition, Size> sizes,
        Map<Partition, String> gone,
        Lookup<List<Partition>> unregistered,
        boolean listed) {

    public List<Partition> missing() {
        return List.copyOf(gone.keySet());
    }

    static Size sum(Map<Partition, Size> sizes) {
        return sizes.values().stream().reduce(Size.NONE, Size::plus);
    }
}
