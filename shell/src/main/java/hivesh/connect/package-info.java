/** From a URL, a profile and credentials to an authenticated transport. Knows nothing of statements. */
@NullMarked
package hivesh.connect;

import org.jspecify.annotations.NullMarked;
