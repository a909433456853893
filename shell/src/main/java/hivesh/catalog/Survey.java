package hivesh.catalog;

import java.util.List;
import java.util.Map;

/**
 * What is on disk for some partitions of a table. Where the server refuses {@code dfs}, a missing directory looks like
 * an empty one and only a few partitions are sized one by one.
 *
 * @param estimated whether the total is scaled up from the partitions in {@code sizes}
 * @param missing partitions whose directory is known not to exist
 * @param unregistered directories that are named like partitions but are none; only {@link Catalog#survey} looks
 * @param listed false where {@code dfs} was refused
 */
public record Survey(
        Size total,
        boolean estimated,
        Map<Partition, Size> sizes,
        List<Partition> missing,
        List<Partition> unregistered,
        boolean listed) {

    static Survey of(Map<Partition, Size> sizes, List<Partition> missing, List<Partition> unregistered) {
        return new Survey(sum(sizes), false, sizes, missing, unregistered, true);
    }

    static Size sum(Map<Partition, Size> sizes) {
        return sizes.values().stream().reduce(Size.NONE, Size::plus);
    }
}
