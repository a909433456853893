/** Tables, partitions and live file sizes, fetched when first needed and cached. */
@NullMarked
package hivesh.catalog;

import org.jspecify.annotations.NullMarked;
