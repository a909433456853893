/** A HiveServer2 for one user, on loopback. Its working directory is the sandbox folder. */
@NullMarked
package hivesh.sandbox;

import org.jspecify.annotations.NullMarked;
