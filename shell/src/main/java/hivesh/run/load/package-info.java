/** Plugs local files, imports, the rescue of Tez failures and the doctor into the shell. */
@NullMarked
package hivesh.run.load;

import org.jspecify.annotations.NullMarked;
