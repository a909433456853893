/** Columns, row batches and the output formats. Knows nothing of connections. */
@NullMarked
package hivesh.result;

import org.jspecify.annotations.NullMarked;
