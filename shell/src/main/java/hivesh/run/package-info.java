/** The one path that every statement takes, and the registry of {@code !} commands. Knows nothing of the line editor. */
@NullMarked
package hivesh.run;

import org.jspecify.annotations.NullMarked;
