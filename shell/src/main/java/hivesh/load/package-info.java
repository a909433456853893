/** Gets files from the client's disk to the server, and chooses the engine for loading them. */
@NullMarked
package hivesh.load;

import org.jspecify.annotations.NullMarked;
