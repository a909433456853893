/** Starts, finds and stops the user's sandbox: a real HiveServer2 in another process. */
@NullMarked
package hivesh.connect.sandbox;

import org.jspecify.annotations.NullMarked;
