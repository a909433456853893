/** The benchmark. A new part is one class, listed in {@link hivesh.bench.Main}. */
@NullMarked
package hivesh.bench;

import org.jspecify.annotations.NullMarked;
