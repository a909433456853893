/** A bad network on loopback, for the tests and the benchmark. */
@NullMarked
package hivesh.proxy;

import org.jspecify.annotations.NullMarked;
